"""The commands that write what goes to students, or to another system."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from regression_tools import progress_bar
from regression_tools.cli.shared import Name, opened, quiet_libraries, say

app = typer.Typer()
Zip = Annotated[Path, Argument(metavar="ZIP")]


@app.command()
def bundle(
    archive: Zip,
    units: Annotated[str | None, Option(metavar="01,02", help="Default: the plan's.")] = None,
    week: Annotated[str | None, Option(metavar="N", help="What is due by that week.")] = None,
    colab: Annotated[bool, Option("--colab", help="Notebooks for Google Colab.")] = False,
    public: Annotated[
        bool, Option("--public", help="With the repository's tables, and not for a class.")
    ] = False,
) -> None:
    """Write the course for students, or part of it, without solutions, as a zip file."""
    quiet_libraries()
    from regression_tools import listing, plan
    from regression_tools.saving import require_zip
    from regression_tools.student import bundle

    chosen, cases = bundle.choose(units, week), []
    require_zip(archive)
    if Path("solutions").is_dir():
        from regression_tools.authoring.build import require_built

        require_built(chosen)
        strays = listing.left_out(bundle.source())
        say(f"Left out {name}, which the build does not list." for name in strays)
        cases = [unit for unit in chosen if unit.is_case and not public]

    say(bundle.missing_prerequisites(chosen))

    def write(dealt: bundle.Dealt) -> None:
        with progress_bar.doing("Packing"):
            if not colab:
                bundle.write(archive, chosen, dealt)
                return
            bundle.write_for_colab(archive, chosen, plan.read(bundle.source()).address, dealt)
            wheel = bundle.write_wheel(archive.parent, chosen, dealt)
        print(f"Wrote {wheel}")

    if cases:
        with opened() as classroom:
            from regression_tools.classroom import dealing

            deals = [dealing.for_the_class(classroom, unit.name) for unit in cases]
            write({deal.assignment.name: deal.handout() for deal in deals})
            say(dealing.record(classroom, deals))
    else:
        write({})
    print(f"Wrote {archive}")


@app.command()
def gradescope(assignment: Name, archive: Zip) -> None:
    """Write an autograder to upload to Gradescope. It holds the hidden tests."""
    with opened() as classroom:
        from regression_tools.authoring.build import try_out
        from regression_tools.classroom import dealing
        from regression_tools.lms.gradescope_autograder import package
        from regression_tools.saving import require_zip, save_zip
        from regression_tools.student.materials import library

        found = classroom.course.assignment(assignment)
        require_zip(archive)
        with progress_bar.doing("Trying the model answers"):
            try_out(found.master)
        deals = [dealing.for_the_class(classroom, found.name)] if found.unit.is_case else []
        master = deals[0].master if deals else found.master
        code = {name: path.read_bytes() for name, path in library().items()}
        tables = dealing.handed_out(classroom, found)
        save_zip(archive, package(found.unit, master, classroom.course.limits, code, tables))
        say(dealing.record(classroom, deals))
    print(f"Wrote {archive}. Keep it from students.")
