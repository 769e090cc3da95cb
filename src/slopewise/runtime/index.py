"""The pack that holds each module that start-up leaves out. Packing fills this in."""

PACKS: dict[str, str] = {}
