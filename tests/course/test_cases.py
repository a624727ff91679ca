"""Every case marks fairly, teaches through its practice variants, and gives no other away."""

import functools
import json
import re
import runpy
import zipfile

import pandas as pd
import pytest
from scipy import stats
from support import ROOT, UNITS, each, master

from regression_course import cases
from regression_course.cases.analyses import value_for
from regression_course.check.failures import CheckFailure, NotAttempted
from regression_tools.assignment import pairs
from regression_tools.authoring import variants
from regression_tools.authoring.build import handout

bench = runpy.run_path(str(ROOT / "scripts" / "bench_cases.py"))
pytestmark = pytest.mark.parametrize("unit", each(n for n, u in UNITS.items() if u.is_case))


@functools.cache
def student(unit):
    """The checks as a student has them, with no key file beside them."""
    return bench["Marker"](master(unit), UNITS[unit].release.parent)


@functools.cache
def instructor(unit):
    return cases.Case(master(unit).folder / master(unit).tables)


@functools.cache
def ways(unit):
    return variants.analyses(variants.recipe(master(unit)))


@functools.cache
def model_answers(unit, label):
    return ways(unit)["the model answers"](instructor(unit).variant(label).tables)


def reveal(unit, student_id, answers):
    names = student(unit).given | answers | {"student_id": student_id}
    (cell,) = master(unit).cells("truth")
    exec(cell.source, names)
    return [value for value in names.values() if isinstance(value, cases.Revealed)]


def test_the_generated_files_are_up_to_date(unit):
    assert pairs.newest(UNITS[unit].master, UNITS[unit].master_text).run_with, "run `regress build`"
    found = {path: path.read_bytes() for path in UNITS[unit].release.parent.glob("[!.]*")}
    assert found == handout(UNITS[unit], master(unit))
    assert {path.name for path in found} == {UNITS[unit].release.name, master(unit).tables}


def test_each_question_has_help_or_a_scheme_that_students_do_not_see(unit):
    for name, question in master(unit).scored.items():
        assert f"({question.worth:g} point" in question.heading, name
        if question.tests:
            assert "**Reread:** [" in question.prompt and "<details>" in question.prompt, name
        else:
            bullets = re.findall(r"- (\d+) points?:", question.scheme)
            assert sum(map(int, bullets)) == question.worth, name
    text = "\n".join(cell.source for cell in master(unit).release.cells)
    assert not re.search(r"(BEGIN|END) (SOLUTION|HIDDEN|MARK)", text)


def test_a_sample_of_variants_is_marked_fairly(unit):
    found = bench["measure"](UNITS[unit], of_each_kind=1)
    assert not found.broken()
    assert len(found.sound) >= 4  # the model answers and three others
    assert set(found.wrong) == {name for name, way in ways(unit).items() if way.kinds}


def test_newly_drawn_tables_are_marked_by_todays_rules_and_give_no_kind_away(unit, tmp_path):
    kinds = runpy.run_path(str(master(unit).folder / "generator.py"))["KINDS"]
    labels = [f"variant {number}" for number in range(len(kinds))]
    path = variants.draw(UNITS[unit], master(unit), "a test", tmp_path, labels)
    case, forms = cases.Case(path, master(unit).folder), set()
    for label in labels:
        variant = case.variant(label)
        assert "rules" not in case.keys.by_label[label]
        forms.add(str([(t.shape, t.dtypes.to_dict()) for t in variant.tables.values()]))
        right = ways(unit)["the model answers"](variant.tables)
        assert not any(rule.fault(value_for(rule, right)) for rule in variant.rules.values())
        way = next(way for way in ways(unit).values() if variant.kind in way.kinds)
        name, message = next(iter(way.messages.items()))
        wrong, rule = way(variant.tables), variant.rules[name]
        mistakes = case.keys.mistakes(label, name, lambda variant=variant: variant.tables)
        told = rule.message(value_for(rule, wrong), mistakes)
        assert told == message.format_map(variant.truth | wrong)
    assert len(forms) == 1


def test_each_kind_has_a_practice_variant_that_marks_in_full_and_reveals_the_truth(unit):
    practice = student(unit).case.keys.by_label
    kinds = runpy.run_path(str(master(unit).folder / "generator.py"))["KINDS"]
    assert sorted(key["kind"] for key in practice.values()) == sorted(kinds)
    for label, key in practice.items():
        answers = model_answers(unit, label)
        assert not any(student(unit).failures(label, answers).values())
        wrong = next(way for way in ways(unit).values() if key["kind"] in way.kinds)
        mistaken = wrong(instructor(unit).variant(label).tables)
        told = student(unit).failures(label, mistaken)
        rules = instructor(unit).keys.rules(label).values()
        values = {r.answer: value_for(r, answers | mistaken) for r in rules}
        assert not instructor(unit)._fits_another(label, values), "an honest mistake is held"
        assert all(told[rule] for rule in wrong.messages)
        (shown,) = reveal(unit, label, answers)
        assert shown.story == key["story"] and shown.png and shown.alt
        assert not shown.fits_another


def test_the_truth_waits_for_an_answer_but_not_for_all_of_them(unit):
    assert not reveal(unit, "practice 1", {})
    first = master(unit).exercises[0]
    assert reveal(unit, "practice 1", {first: model_answers(unit, "practice 1")[first]})


def test_on_a_students_own_variant_only_the_form_is_checked(unit):
    own = student(unit).ids["variant 0"]
    for label in student(unit).case.keys.by_label:
        assert not any(student(unit).failures(own, model_answers(unit, label)).values())
    for shapeless in ["no such answer", ...]:
        answers = dict.fromkeys(master(unit).exercises, shapeless)
        assert all(student(unit).failures(own, answers).values())
    assert not reveal(unit, own, model_answers(unit, "variant 0"))


def test_an_id_picks_one_variant_whatever_its_case_and_a_blank_one_is_explained(unit):
    case = student(unit).case
    assert case.label(" AB123 ") == case.label("ab123")
    for blank in ["", "  ", "...", ..., None]:
        with pytest.raises(NotAttempted, match="Put your own id"):
            case.tables(blank)
    told = student(unit).failures("...", model_answers(unit, "practice 1"))
    assert set(told.values()) == {"Not attempted."}
    with pytest.raises(CheckFailure, match='Choose from "practice 1"'):
        case.tables("practice 99")


def test_the_tables_file_is_small_and_holds_only_the_practice_keys(unit):
    path = student(unit).case.path
    assert path.stat().st_size < 2_000_000
    with zipfile.ZipFile(path) as archive:
        about = json.loads(archive.read("about.json"))
        assert set(archive.namelist()) == {"about.json", *(f"{n}.csv" for n in about["tables"])}
    assert set(about) == {"tables", "variants", "practice"} and about["variants"] >= 100
    assert all(label.startswith("practice") for label in about["practice"])


def test_neither_number_nor_place_nor_shape_nor_dtypes_tells_a_variants_kind(unit):
    case = instructor(unit)
    labels = [f"variant {number}" for number in range(case.about["variants"])]
    with zipfile.ZipFile(case.path) as archive:
        for name in case.about["tables"]:
            order = pd.read_csv(archive.open(f"{name}.csv"))["variant"].unique()
            assert list(order) == [*case.about["practice"], *labels]
    forms = {
        str([(t.shape, t.dtypes.to_dict(), t.index) for t in case.variant(label).tables.values()])
        for label in labels
    }
    assert len(forms) == 1
    kinds = pd.Series([case.keys.by_label[label]["kind"] for label in labels])
    # Kinds that were dealt in turn, or in blocks, would go with one of these.
    for clue in [kinds.index % kinds.nunique(), kinds.index // 25, kinds.shift()]:
        assert stats.chi2_contingency(pd.crosstab(kinds, clue)).pvalue > 1e-5


def test_an_id_picks_the_same_variant_from_a_renamed_copy_of_the_tables(unit, tmp_path):
    (tmp_path / "tables (1).zip").write_bytes(instructor(unit).path.read_bytes())
    copy, ids = cases.Case(tmp_path / "tables (1).zip"), ["ab123", "cd456", "ef789"]
    assert [*map(copy.label, ids)] == [*map(instructor(unit).label, ids)]
