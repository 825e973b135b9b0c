"""Builders' tools: start, check, draw and import zones, with no server."""

import re
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from combat.words import counted, slug
from combat.yaml.faults import FaultsError, unknown
from server.host.errors import HostError
from server.host.folder import DataFolder
from tools.cli import _zone_test
from tools.cli._options import Data
from world.zonefile import zone_folders
from world.zonefile.schema.shapes import schema_text

app = typer.Typer(add_completion=False, no_args_is_help=True, help=__doc__)

Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[PATH]...", help="Zones: a folder, a file in one, or a zone's name."),
]


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="A name, or the path of a folder to make.")],
    data: Data = None,
) -> None:
    """Write a small zone that works, among the data folder's zones."""
    if not re.fullmatch(r"[^\W_][\w -]{0,39}", Path(name).name):
        raise HostError("a zone's name is up to 40 letters, digits, spaces and hyphens")
    is_path = "/" in name
    own = DataFolder.at(data).path
    folder = Path(name).expanduser() if is_path else own / "zones" / name
    try:
        zone = zone_folders.start_zone(folder, own)
    except OSError as error:
        raise HostError(f"cannot make {error.filename}: {error.strerror}") from None
    print(f"Wrote {folder / 'zone.yaml'}. Edit it, and check it with: wulin zone check")
    print(
        f"Play the script in its tests folder with: wulin zone test {folder if is_path else zone}"
    )
    if not is_path:
        print(f'Then, in the game: "zone load {zone}" and "zone visit {zone}".')


@app.command()
def check(
    paths: Paths = None,
    faults_only: Annotated[
        bool, typer.Option("--faults-only", help="Pass whatever would load, despite any findings.")
    ] = False,
    data: Data = None,
) -> None:
    """Report what would not load, or could not be played, in some zones or in the whole world."""
    try:
        world, zones, findings = zone_folders.examined(paths or [], DataFolder.at(data).path)
    except FaultsError as error:
        print(error)
        print(f"{counted(len(error.faults), 'fault')}.")
        raise typer.Exit(1) from None
    for zone in zones:
        print(zone_folders.summary(world, zone))
    if faults_only or not findings:
        print("No faults.")
        return
    print(*findings, sep="\n")
    print(f"{counted(len(findings), 'finding')}, and no fault that would stop a load.")
    raise typer.Exit(1)


app.command()(_zone_test.test)


@app.command()
def render(
    paths: Paths = None,
    out: Annotated[
        Path,
        typer.Option("--out", "-o", help="A folder for one file each, or an .svg file for all."),
    ] = Path("drawings"),
    only: Annotated[str, typer.Option("--map", metavar="ID", help="Just this map.")] = "",
    conversation: Annotated[str, typer.Option(metavar="ID", help="Just this conversation.")] = "",
    quest: Annotated[str, typer.Option(metavar="ID", help="Just this quest.")] = "",
    text: Annotated[
        bool, typer.Option("--text", help="Print conversations and quests in words instead.")
    ] = False,
    data: Data = None,
) -> None:
    """Draw zones' rooms, battle maps, encounters, lessons, conversations and quests, as SVG."""
    from world.zonefile.render import pictures
    from world.zonefile.render.svg import document

    try:
        world, zones = zone_folders.checked(paths or [], DataFolder.at(data).path)
    except FaultsError as error:
        _refuse(error)
    drawn = pictures(world, zones)
    names: list[str] = []
    for kind, word, table, ending in (
        ("map", only, world.maps, ""),
        ("conversation", conversation, world.conversations, ".conversation"),
        ("quest", quest, world.quests, ".quest"),
    ):
        keys = [key for key in table if key + ending in drawn]
        found = [key + ending for key in keys if slug(word) in (key, key.partition(".")[2])]
        if word and not found:
            raise HostError(unknown(kind, word, keys))
        names += found
    drawn = {name: drawn[name] for name in names} or drawn
    if text:
        if not (told := [picture.told for picture in drawn.values() if picture.told]):
            raise HostError("--text is for conversations and quests, and there are none here")
        print(*told, sep="\n\n")
        return
    if not drawn:
        raise HostError("there are no rooms or maps to draw")
    files = {out / f"{name}.svg": [picture] for name, picture in drawn.items()}
    if out.suffix.lower() == ".svg":
        files = {out: list(drawn.values())}
    try:
        for file, sheets in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(document(sheets), "utf-8")
            print(file)
    except OSError as error:
        raise HostError(f"cannot write {error.filename}: {error.strerror}") from None


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A hexagonal map from Tiled, as TMX or JSON.")],
    mapping: Annotated[
        Path | None, typer.Option(metavar="FILE", help="YAML that gives tiles their terrain.")
    ] = None,
    name: Annotated[str, typer.Option(help="The map's id. By default the file's name.")] = "",
    crop: Annotated[
        str, typer.Option(metavar="X,Y,WIDTH,HEIGHT", help="Take this part, in Tiled's cells.")
    ] = "",
    data: Data = None,
) -> None:
    """Print a Tiled map as a zone file. What was assumed goes to standard error."""
    from world.zonefile.tiled.importing import import_map
    from world.zonefile.tiled.placing import Box

    part = re.fullmatch(r"(-?\d{1,9}),(-?\d{1,9}),(\d{1,9}),(\d{1,9})", crop.replace(" ", ""))
    if crop and not part:
        raise HostError("--crop takes four whole numbers, such as 10,0,30,20")
    try:
        book = zone_folders.rulebook_of(DataFolder.at(data).path)
        box = Box(*map(int, part.groups())) if part else None
        made = import_map(file, mapping, name, box, book)
    except FaultsError as error:
        _refuse(error)
    typer.echo(made.text.encode(), nl=False)  # a zone file is UTF-8, whatever the locale
    for note in made.notes:
        print(f"# {note}", file=sys.stderr)
    if made.unknown:
        print(
            "# Taken as open ground. Edit these lines into a file for --mapping:", file=sys.stderr
        )
        print(*made.unknown, sep="\n", file=sys.stderr)


@app.command()
def tileset(folder: Annotated[Path, typer.Argument(help="Where to put them.")]) -> None:
    """Write our terrain as a Tiled tileset, with an empty map that uses it."""
    from world.zonefile.tiled.kit import write_kit

    try:
        print(*write_kit(folder), sep="\n")
    except OSError as error:
        raise HostError(f"cannot write {error.filename}: {error.strerror}") from None


@app.command()
def schema(data: Data = None) -> None:
    """Print the JSON Schema of a zone file, for editors."""
    try:
        print(schema_text(zone_folders.rulebook_of(DataFolder.at(data).path)), end="")
    except FaultsError as error:
        _refuse(error)


def _refuse(error: FaultsError) -> NoReturn:
    print(error, file=sys.stderr)
    raise typer.Exit(1)
