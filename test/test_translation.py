"""The translations, and Chinese in charts."""

import ast
import io

import pytest

from entropia.algorithms.messages import tr
from entropia.tools import translate

CHINESE = translate.FOLDER / "entropia_zh_CN.ts"


@pytest.fixture
def speak(qgis_app):
    from entropia.processing.translation import use_language

    yield use_language
    use_language("en")


def test_every_text_is_a_literal_that_is_given_its_values():
    wrong = []
    for file, call in translate.calls():
        given = {keyword.arg for keyword in call.keywords}
        if file == "algorithms/messages.py":  # InputError passes its own text on
            continue
        if not isinstance(call.args[0], ast.Constant):
            wrong.append((file, call.lineno))
        elif given and None not in given:
            needed = {name.split(".")[0].split("[")[0] for name, *_ in translate.placeholders(call.args[0].value)}
            wrong += [(file, call.lineno, name) for name in needed - given]
    assert wrong == []


@pytest.mark.parametrize("file", sorted(translate.FOLDER.glob("*.ts")), ids=lambda file: file.stem)
def test_translations_keep_their_placeholders_and_are_compiled(file, speak):
    speak(file.stem.removeprefix("entropia_"))
    finished = {source: found.text for source, found in translate.read(file).items() if found.finished}
    assert finished
    for source, text in finished.items():
        assert translate.placeholders(text) == translate.placeholders(source), source
        assert tr(source) == text, "run `make translate`"


@pytest.mark.parametrize(
    ("code", "word"), [("zh-Hans", "报告"), ("zh_CN", "报告"), ("zh-Hant", "Report"), ("fi", "Report"), ("C", "Report")]
)
def test_the_language_is_found_by_any_spelling_or_else_is_english(speak, code, word):
    speak("zh_CN")
    speak(code)
    assert tr("Report") == word


def test_a_text_without_a_translation_stays_english(speak):
    speak("zh_CN")
    assert tr("Nobody has translated ±{count:,} of these.", count=1200) == "Nobody has translated ±1,200 of these."


def test_choices_keep_their_english_key_in_chinese(speak, qgis_app):
    def keys():
        algorithms = [one.create() for one in qgis_app.processingRegistry().providerById("entropia").algorithms()]
        choices = [one for algorithm in algorithms for one in algorithm.parameterDefinitions() if one.type() == "enum"]
        return [label.partition(":")[0] for choice in choices for label in choice.options()]

    english = keys()
    speak("zh_CN")
    assert keys() == english


def test_updating_keeps_translations_and_leaves_new_texts_unfinished(tmp_path):
    file = tmp_path / "entropia_de.ts"
    known = {"Map <1>": translate.Translation("Karte <1>", "checked", True), "Old": translate.Translation("Alt")}
    translate.write(file, dict.fromkeys(known, "a.py"), known)
    assert translate.update(file, {"Map <1>": "b.py", "New": "b.py"}) == 1
    assert translate.read(file) == known | {"New": translate.Translation()}
    assert file.with_suffix(".qm").stat().st_size > 0


def test_chinese_names_are_drawn_as_themselves_and_not_as_boxes(qgis_app):
    from matplotlib.figure import Figure
    from qgis.PyQt.QtGui import QFont, QFontMetrics

    from entropia.processing.reports.charts import house_style

    if not QFontMetrics(QFont()).inFont("雨"):
        pytest.skip("this computer has no Chinese font")

    def picture(name):
        pixels = io.BytesIO()
        with house_style():
            figure = Figure((2, 1))
            figure.subplots().set_xticks([0.5], [name])
            figure.savefig(pixels, format="raw")
        return pixels.getvalue()

    assert picture("降雨") != picture("温度")


def test_a_chinese_font_is_found_though_it_came_after_the_list_of_fonts(qgis_app, monkeypatch):
    from entropia.processing.reports import charts

    if not (font := charts._chinese_font()):
        pytest.skip("this computer has no Chinese font")
    before = [one for one in charts.fontManager.ttflist if "DejaVu" in one.name]
    monkeypatch.setattr(charts.fontManager, "ttflist", before)
    assert charts._chinese_font() == font
