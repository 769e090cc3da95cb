"""The disk as one run sees it: the real one, with that run's changes laid over it.

A `path` is what the program calls a file, with its links resolved. A `place` is where the file really
is. A path whose place holds nothing has been removed. Only places in the run's own folder ever change.
"""

import errno
import os
import stat

from checker.guard.callers import is_importing_a_library
from checker.guard.scratch import is_inside

MOST_LINKS = 40  # Linux gives up after as many.


def failure(code: int, path: str) -> OSError:
    return OSError(code, os.strerror(code), path)


def is_folder(place: str) -> bool:
    return stat.S_ISDIR(os.lstat(place).st_mode)


class Overlay:
    def __init__(self, folder: str, working_folder: str) -> None:
        self.folder, self.working_folder = folder, working_folder
        self.places: dict[str, str] = {}  # by path
        self.substitutes: dict[str, str] = {}  # the file to read, by the name that the program gives
        self.made_by_imports: set[str] = set()  # A library's cache is no news to the learner.
        self.resolved_folders: dict[str, str] = {}
        self.places_made, self.writes = 0, 0

    def resolve(self, name: str, follow_link: bool = True, links: int = 0) -> str:
        """The path for a name. The folders that lead to it must exist."""
        if not name:
            raise failure(errno.ENOENT, name)
        if links > MOST_LINKS:
            raise failure(errno.ELOOP, name)
        name = os.path.join(self.working_folder, name)
        if os.name == "nt":  # Windows takes out each .. before it looks at the disk.
            name = os.path.abspath(name)
        parent, last = os.path.split(name)
        if parent == name:
            return name
        if not last:
            return self.resolve(parent, follow_link, links)
        if parent not in self.resolved_folders:
            self.resolved_folders[parent] = self.resolve_folder(parent, links)
        path = os.path.normpath(os.path.join(self.resolved_folders[parent], last))
        if follow_link and os.path.islink(place := self.locate(path)):
            return self.resolve(os.path.join(os.path.dirname(path), os.readlink(place)), True, links + 1)
        return path

    def resolve_to_save(self, name: str, follow_link: bool = True, as_folder: bool = False) -> str:
        """Python's error is the same as for a missing file, so the folder is noted on it."""
        folder = os.path.dirname(name.rstrip("/") if as_folder else name)
        try:
            self.resolve_folder(folder or os.curdir)
            path = self.resolve(name, follow_link)
        except FileNotFoundError as error:
            vars(error)["missing_folder"] = folder
            raise
        self.substitutes.pop(name, None)
        return path

    def resolve_folder(self, name: str, links: int = 0) -> str:
        path = self.resolve(name, True, links)
        if not is_folder(self.locate(path)):
            raise failure(errno.ENOTDIR, name)
        return path

    def locate(self, path: str) -> str:
        """A file that has not changed is wherever the nearest changed folder above it is."""
        above = path
        while above:
            if above in self.places:
                return self.places[above] + path[len(above) :]
            above = above.rpartition(os.sep)[0]
        return path

    def exists(self, path: str) -> bool:
        return os.path.lexists(self.locate(path))

    def owns(self, place: str) -> bool:
        return is_inside(place, self.folder)

    def names_in(self, path: str) -> list[str]:
        names = dict.fromkeys(os.listdir(self.locate(path)), True)
        for changed, place in self.places.items():
            folder, name = os.path.split(changed)
            if folder == path:
                names[name] = os.path.lexists(place)
        # A program that copies the temporary folder must not meet the copy that it is making.
        return [
            name for name in names if names[name] and not is_inside(self.folder, os.path.join(path, name))
        ]

    def require_permission(self, path: str) -> None:
        """The scratch folder would allow a change that the real file or folder does not."""
        if not os.access(self.locate(path), os.W_OK):
            raise failure(errno.EACCES, path)

    def new_place(self, path: str) -> str:
        """An empty place in a folder of its own, so that the file keeps its name."""
        self.places_made += 1
        folder = os.path.join(self.folder, str(self.places_made))
        os.makedirs(folder)
        if is_importing_a_library():
            self.made_by_imports.add(path)
        return os.path.join(folder, os.path.basename(path))

    def writable(self, path: str, keep_contents: bool = True) -> str:
        """A place where the path may be made or changed. It has a copy of whatever was there."""
        self.writes += 1
        old = self.locate(path)
        if not os.path.lexists(old):
            self.require_permission(os.path.dirname(path))
        if not self.owns(old):
            new = self.new_place(path)
            if os.path.lexists(old):
                self.copy(path, old, new, keep_contents)
            self.places[path] = new
        return self.locate(path)

    def copy(self, path: str, old: str, new: str, keep_contents: bool) -> None:
        import shutil  # here, since few programs need it

        if is_folder(old):
            os.mkdir(new)
            for name in os.listdir(old):
                self.places.setdefault(os.path.join(path, name), os.path.join(old, name))
        elif keep_contents:
            shutil.copyfile(old, new)
        else:
            open(new, "wb").close()
        status = os.stat(old)
        os.utime(new, ns=(status.st_atime_ns, status.st_mtime_ns))
        os.chmod(new, stat.S_IMODE(status.st_mode))

    def vacant(self, path: str) -> str:
        """A place to make something new."""
        if self.exists(path):
            raise failure(errno.EEXIST, path)
        return self.writable(path)

    def writable_with(self, path: str, endings: tuple[str, ...]) -> str:
        """For a database that keeps more files beside it, such as its journal."""
        import shutil

        place = self.writable(path)
        for ending in endings:
            old, new = self.locate(path + ending), place + ending
            if old != new:
                if os.path.isfile(old):
                    shutil.copy2(old, new)
                self.places[path + ending] = new
        return place

    def take_places_under(self, path: str) -> dict[str, str]:
        """By the rest of their paths."""
        under = [changed for changed in self.places if is_inside(changed, path)]
        return {changed[len(path) :]: self.places.pop(changed) for changed in under}

    def remove(self, path: str, as_folder: bool) -> None:
        place = self.locate(path)
        if is_folder(place) != as_folder:
            raise failure(errno.ENOTDIR if as_folder else errno.EISDIR, path)
        if as_folder and self.names_in(path):
            raise failure(errno.ENOTEMPTY, path)
        self.require_permission(os.path.dirname(path))
        self.resolved_folders.clear()
        if as_folder:
            self.take_places_under(path)
        if not self.owns(place):
            self.places[path] = self.new_place(path)
        elif as_folder:
            os.rmdir(place)
        else:
            os.remove(place)

    def rename(self, old: str, new: str) -> None:
        place = self.locate(old)
        as_folder = is_folder(place)
        if old == new:
            return
        if is_inside(new, old):
            raise failure(errno.EINVAL, old)
        if is_inside(old, new):
            raise failure(errno.ENOTEMPTY, old)
        for path in (old, new):
            self.require_permission(os.path.dirname(path))
        if self.exists(new):
            self.remove(new, as_folder)
        if self.owns(place):
            import shutil

            # The first Landlock refuses to rename between folders, and this then copies.
            shutil.move(place, self.writable(new))
        else:
            self.writes += 1
            self.places[new], self.places[old] = place, self.new_place(old)
        self.resolved_folders.clear()
        if as_folder:
            for rest, moved in self.take_places_under(old).items():
                self.places[new + rest] = moved
        if self.working_folder == old or is_inside(self.working_folder, old):
            self.working_folder = new + self.working_folder[len(old) :]
