"""Grammars that installed packages register in the entry point group `realizer.grammars`."""

import json
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

from realizer import Realizer
from realizer.cli import main
from realizer.errors import GrammarError, RealizerError
from realizer.planning import Pipeline
from realizer.planning.aggregation.language import load_language
from realizer.reference import Discourse
from realizer.templating import Template
from realizer.workbench import new

GRAMMAR = """\
name: dutch
categories:
  clause: {heads: [verb], features: {verb: {word: verb}, agent: {phrase: np}}}
  np: {heads: [name], features: {name: {word: name}}}
words: {verb: {}, name: {}}
rules:
  clause: [{order: agent verb}]
  np: [{order: name}]
"""
PLAN = {"verb": "slaapt", "agent": {"name": "Anna"}}
MODULE = "from pathlib import Path\nDIRECTORY = Path(__file__).with_name('data')\n"


def build_client(grammar):
    testclient = pytest.importorskip("fastapi.testclient")
    return testclient.TestClient(pytest.importorskip("realizer.server").create_app(grammar))


@pytest.fixture
def install_pack(tmp_path, monkeypatch):
    """Return a function that installs a distribution, and returns its grammar's directory."""
    site, packages = tmp_path / "site", []
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    monkeypatch.chdir(tmp_path)

    def write_distribution(name="dutch", package="pack_one", module=MODULE):
        files = {
            f"{package}/__init__.py": module,
            f"{package}/data/grammar.yaml": GRAMMAR,
            f"{package}/data/templates/greeting.dutch.j2": "Hallo {{ guest }}",
            f"{package}-1.dist-info/METADATA": f"Name: {package}\nVersion: 1\n",
            f"{package}-1.dist-info/entry_points.txt": (
                f"[realizer.grammars]\n{name} = {package}:DIRECTORY\n"
            ),
        }
        for path, text in files.items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_text(text)
        packages.append(package)
        return site / package / "data"

    yield write_distribution
    for package in packages:
        sys.modules.pop(package, None)


def test_name_loads_the_pack_and_pickles(install_pack):
    install_pack()
    assert pickle.loads(pickle.dumps(Realizer("dutch"))).realize(PLAN) == "Anna slaapt"


def test_name_is_a_base_and_the_grammar_of_a_pipeline(install_pack):
    install_pack()
    new("child", "dutch")
    assert "extends: dutch" in Path("child/grammar.yaml").read_text()
    assert Realizer("child").languages == ("child", "dutch")
    Path("pipeline.yaml").write_text("grammar: dutch\nstages: [aggregate, refer]\n")
    assert Pipeline.load("pipeline.yaml")([PLAN]) == "Anna slaapt"


def test_pack_adds_a_template_name(install_pack):
    install_pack()
    assert Template.bundled("greeting", "dutch")({"guest": "Anna"}) == "Hallo Anna"
    with pytest.raises(RealizerError, match="Did you mean 'greeting'"):
        Template.bundled("greting", "dutch")
    with pytest.raises(RealizerError, match="not written in this grammar's language"):
        Template.bundled("outlook", "dutch")


def test_command_and_server_render_a_template_of_a_pack(install_pack, capsys):
    install_pack()
    Path("guest.yaml").write_text("guest: Anna")
    assert main(["render", "greeting", "guest.yaml", "-g", "dutch"]) == 0
    assert capsys.readouterr().out == "Hallo Anna\n"
    client = build_client("tutorial")
    assert "greeting" in client.get("/templates").json()["templates"]
    request = {"grammar": "dutch", "template": "greeting", "data": {"guest": "Anna"}}
    assert client.post("/render", json=request).json() == {"text": "Hallo Anna"}


def test_missing_word_classes_of_a_base_give_one_error(grammar, tmp_path):
    base = "abstract: true\n" + GRAMMAR.replace("words: {verb: {}, name: {}}\n", "")
    (tmp_path / "base.yaml").write_text(base)
    with pytest.raises(GrammarError, match="declare under 'words': name, verb") as caught:
        grammar("extends: base.yaml")
    assert len(caught.value.problems) == 1


def test_misspelled_name_gets_a_suggestion(install_pack):
    install_pack()
    with pytest.raises(GrammarError, match="Did you mean 'dutch'"):
        Realizer("duch")


def test_only_a_local_grammar_takes_precedence(install_pack):
    install_pack()
    Path("dutch").mkdir()
    assert Realizer("dutch").languages == ("dutch",)
    Path("dutch/grammar.yaml").write_text(GRAMMAR.replace("name: dutch", "name: local"))
    assert Realizer("dutch").languages == ("local",)


@pytest.mark.parametrize(
    ("module", "cause"),
    [
        ("import missing_dependency", "ModuleNotFoundError"),
        ("1 / 0", "ZeroDivisionError"),
        ("def (", "SyntaxError"),
        ("", "no attribute 'DIRECTORY'"),
        ("DIRECTORY = print", "must point at the Path"),
        (MODULE.replace("data", "other"), "grammar.yaml does not exist"),
    ],
)
def test_broken_entry_point_names_its_package(install_pack, module, cause):
    install_pack(module=module)
    with pytest.raises(GrammarError, match=f"package 'pack_one'.*{cause}"):
        Realizer("dutch")


def test_two_packages_with_one_name_are_an_error(install_pack):
    install_pack()
    install_pack(package="pack_two")
    with pytest.raises(GrammarError, match="packages 'pack_one' and 'pack_two'"):
        Realizer("dutch")


def test_grammars_command_reports_a_pack_with_a_bundled_name(install_pack, capsys):
    directory = install_pack()
    install_pack("tutorial", "pack_two")
    assert Realizer("tutorial").languages == ("tutorial",)
    assert main(["grammars"]) == 1
    output = capsys.readouterr()
    assert f"the package 'pack_one', in {directory}" in output.out
    assert "'tutorial' of the package 'pack_two' is never used" in output.err


@pytest.mark.parametrize("default", ["dutch", "tutorial"])
def test_server_serves_packs_and_isolates_a_broken_one(install_pack, tmp_path, caplog, default):
    install_pack()
    install_pack("broken", "pack_two", "DIRECTORY = __file__")
    client = build_client(default)
    names = client.get("/grammars").json()
    assert names["default"] == default and "dutch" in names["grammars"]
    request = {"grammar": "dutch", "plan": PLAN}
    assert client.post("/realize", json=request).json() == {"text": "Anna slaapt"}
    explanation = client.post("/explain", json=request)
    assert explanation.is_success and str(tmp_path) not in explanation.text
    assert client.post("/playground/grammar", json={"grammar": "dutch"}).is_success
    error = client.post("/realize", json=request | {"grammar": "broken"}).json()["error"]
    assert error == "the language pack 'broken' cannot be loaded. See the server's log."
    assert "package 'pack_two'" in caplog.text


def test_bundled_name_and_path_do_not_read_entry_points(tmp_path):
    (tmp_path / "child.yaml").write_text("extends: tutorial")
    script = (
        "import sys, realizer; realizer.Realizer('tutorial'); realizer.Realizer(sys.argv[1]);"
        " print('importlib.metadata' in sys.modules)"
    )
    assert run_python("-c", script, str(tmp_path / "child.yaml")) == "False\n"


@pytest.mark.parametrize(
    ("name", "base", "cause"),
    [
        ("en", None, "already a grammar 'en'"),
        ("my pack", None, "a pack's name"),
        ("nl", "local.yaml", "cannot extend the path"),
        ("nl", "nowhere", "not a bundled grammar"),
    ],
)
def test_new_refuses_a_package_that_would_not_work(tmp_path, monkeypatch, name, base, cause):
    monkeypatch.chdir(tmp_path)
    Path("local.yaml").write_text(GRAMMAR)
    with pytest.raises(RealizerError, match=cause):
        new(name, base, package=True)
    assert not Path(name).exists()


def test_new_package_depends_on_the_package_of_its_base(install_pack):
    install_pack()
    new("realizer-nl-BE", "dutch", package=True)
    project = Path("realizer-nl-BE/pyproject.toml").read_text()
    assert '["realizer", "pack_one"]' in project and '"nl-BE" = "realizer_nl_be:' in project


def test_commented_resources_of_a_new_package_are_valid(tmp_path):
    paths = new(tmp_path / "nl", package=True)
    for path in paths:
        if path.parent.name == "resources":
            path.write_text(re.sub(r"(?m)^# (?=  |[a-z_]+:)", "", path.read_text()))
    realizer = Realizer(tmp_path / "nl/realizer_nl/nl")
    assert load_language(realizer).reciprocal_words >= {"marry"}
    discourse = Discourse(grammar=realizer)
    mentions = [discourse.mention({"name": "Ana", "gender": "female"}) for _ in range(2)]
    assert mentions[1]["pronoun"] == "personal"


def run_python(*arguments, **options):
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_new_package_builds_installs_and_passes_its_tests(tmp_path):
    project, site = tmp_path / "nl", tmp_path / "site"
    assert main(["new", "--package", str(project)]) == 0
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    run_python("-m", "pip", "install", *offline, "--target", str(site), str(project))
    search_path = os.pathsep.join([str(site), str(Path(__file__).parents[2])])
    options = {"env": os.environ | {"PYTHONPATH": search_path}, "cwd": tmp_path}
    summary = run_python("-m", "pytest", "-v", "-p", "no:cacheprovider", "nl", **options)
    assert "test_pack.py::" in summary and "suite.yaml::" in summary
    plans = "\n".join(json.dumps({"verb": "wait", "agent": name}) for name in ("Ana", "Ben"))
    command = ["-m", "realizer", "say", "-g", "nl", "--from", "jsonl", "-p", "2"]
    texts = run_python(*command, input=plans, **options).splitlines()
    assert [text.rstrip(".") for text in texts] == ["Ana waits", "Ben waits"]
