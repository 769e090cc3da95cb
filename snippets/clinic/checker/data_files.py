"""Finds a data file beside the program, wherever it used to be."""

import ast
import os

from checker.source import Source, names_in
from checker.trouble import file_name


def ends_of_paths(nodes: list[ast.AST]) -> set[object]:
    """As in folder + "/model.txt", or f"{folder}/model.txt"."""
    ends = [node.right for node in nodes if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)]
    ends += [node.values[-1] for node in nodes if isinstance(node, ast.JoinedStr) and node.values[1:]]
    return {end.value for end in ends if isinstance(end, ast.Constant)}


def moved_files(source: Source) -> dict[str, str]:
    """For each path in the program that leads nowhere, the file of that name beside the program."""
    nodes = list(ast.walk(source.tree))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    # A path into a folder that the program makes is for its results, and not for its data.
    makes_folders = bool(names_in([source.tree]) & {"mkdir", "makedirs"})
    own_folders = {text.rstrip("/") for text in texts} - {""} if makes_folders else set()
    ends, moved = ends_of_paths(nodes), {}
    for text in texts:
        if "." in file_name(text)[-6:-1] and text not in ends and os.path.dirname(text) not in own_folders:
            beside = os.path.join(os.path.dirname(source.path), file_name(text))
            if os.path.isfile(beside) and not os.path.exists(text):
                moved[text] = beside
    return moved
