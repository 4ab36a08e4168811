"""The ZIP, and how the plugin presents itself in QGIS."""

import configparser
import posixpath
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import tomllib

from entropia.tools import package

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="module")
def archive(plugin_zip):
    with zipfile.ZipFile(plugin_zip) as opened:
        yield opened


def test_the_zip_holds_all_the_code_under_one_folder_and_no_development_file(archive, plugin_zip):
    names = set(archive.namelist())
    code = {file for top in ("algorithms", "processing", "ui") for file in (ROOT / top).rglob("*.py")}
    assert {f"entropia/{file.relative_to(ROOT).as_posix()}" for file in code} <= names
    assert {"entropia/LICENSE", "entropia/plugin.py", "entropia/resources/i18n/entropia_zh_CN.qm"} <= names
    assert all(name.startswith("entropia/") for name in names)
    unwanted = re.compile(r"/\.(?!bandit$)|__pycache__|/test/|/tools/|Makefile|\.(pyc|ts|yml|toml|nbi|nbc)$")
    assert list(filter(unwanted.search, names)) == []
    assert plugin_zip.stat().st_size < 20e6  # the plugin repository refuses much more


def test_the_manual_in_the_zip_loads_only_files_in_the_zip(archive):
    names = set(archive.namelist())
    pages = {name: archive.read(name).decode() for name in names if re.fullmatch(r"entropia/help/.*\.html", name)}
    assert "entropia/help/reference/bmegrid.html" in pages
    for name, page in pages.items():
        assert "<script" not in page
        for address in re.findall(r'<(?:img|link) [^>]*(?:src|href)="([^"]*)"', page):
            assert posixpath.normpath(posixpath.join(posixpath.dirname(name), address)) in names


def test_the_metadata_is_read_as_qgis_reads_it(archive):
    parser = configparser.ConfigParser()
    parser.read_string(archive.read("entropia/metadata.txt").decode())
    about = parser["general"]
    assert all(about[key] for key in ("name", "description", "about", "author", "tags", "license"))
    assert (about["qgisMinimumVersion"], about["qgisMaximumVersion"]) == ("3.40", "4.99")
    assert about.getboolean("hasProcessingProvider")
    assert "numba" in about["about"]
    assert f"entropia/{about['icon']}" in archive.namelist()


def test_the_zip_passes_bandit_and_skips_a_rule_only_with_a_reason(archive, tmp_path):
    archive.extractall(tmp_path)
    done = subprocess.run(
        [sys.executable, "-m", "bandit", "-qr", tmp_path / "entropia"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
    reasons, _, skipped = archive.read("entropia/.bandit").decode().partition("skips =")
    assert set(re.findall(r"B\d+", reasons)) == set(re.findall(r"B\d+", skipped))


def test_contacts_are_written_only_when_they_are_given(archive, tmp_path):
    contacts = {"email": "team@example.org", "repository": "https://example.org/a%20b", "tracker": ""}
    package.build(tmp_path / "public.zip", contacts)
    parser = configparser.ConfigParser()
    parser.read_string(archive.read("entropia/metadata.txt").decode())
    assert not set(contacts) & set(parser["general"])
    with zipfile.ZipFile(tmp_path / "public.zip") as public:
        parser.read_string(public.read("entropia/metadata.txt").decode())
    assert {key: parser["general"].get(key, "") for key in contacts} == contacts


def test_the_installer_and_the_wheel_agree_on_the_oldest_versions(qgis_app):
    from entropia.processing.requirements import REQUIRED

    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert set(wheel) <= {f"{name}>={version}" for name, version in REQUIRED.items()}


def test_every_algorithm_has_a_group_an_icon_and_search_tags(qgis_app):
    from entropia.processing.algorithm import Algorithm

    listed = qgis_app.processingRegistry().providerById("entropia").algorithms()
    algorithms = [algorithm for algorithm in listed if isinstance(algorithm, Algorithm)]
    assert len({algorithm.displayName() for algorithm in listed}) == len(listed)
    assert len({algorithm.svgIconPath() for algorithm in algorithms}) == len({one.group() for one in algorithms})
    for algorithm in algorithms:
        assert not algorithm.icon().pixmap(16).isNull(), algorithm.name()
        assert len(algorithm.tags()) >= 3, algorithm.name()
