import pytest

from thematic_ros import InputError

XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
ELAN = f'{XML}<ANNOTATION_DOCUMENT AUTHOR="">\n<ANNOTATION_VALUE>go</ANNOTATION_VALUE>\n'


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("d.eaf", ELAN, "an ELAN file.*export it as subtitles"),
        ("d.txt", ELAN.encode("utf-16"), "an ELAN file"),
        ("d.csv", ELAN, "an ELAN file"),
        ("d.exb", f"{XML}<!-- (c) -->\n<basic-transcription>", "EXMARaLDA"),
        ("d.trs", f'{XML}<!DOCTYPE Trans SYSTEM "t.dtd">\n<Trans>\n<Episode>', "Transcriber"),
        ("d.dfxp", '<tt xmlns="x"><p>go</p></tt>', "TTML"),
        ("d.html", "\n<!doctype html>\n<p>Anna: go", "a web page"),
        ("d.xml", f"{XML}<log/>", "an XML file"),
        ("d.log", "<log>\n <turn>go</turn>\n</log>", "an XML file"),
        ("d.log", '<turn who="anna">go</turn>', "an XML file"),
        ("d.xml", "<turn>go</turn>\n<turn>going</turn>", "an XML file"),
        ("d.TextGrid", 'File type = "ooTextFile"\nObject class = "TextGrid"', "Praat"),
        ("d.ass", "[Script Info]\nTitle: drill", "SubStation"),
        ("d.txt", r"{\rtf1\ansi Anna: go}", "RTF"),
        ("d.yaml", "name: tunnel\nlanguage: en", "YAML holds missions"),
    ],
)
def test_markup_is_refused_by_name(read, name, content, kind):
    with pytest.raises(InputError, match=kind):
        read(name, content)


@pytest.mark.parametrize("first", ["<anna> go left", "<unk> <unk> go left", "<i>go left</i>"])
def test_talk_that_opens_with_a_tag_is_read(read, first):
    assert read("d.txt", f"{first}\nwait there\n")[-1].text.endswith("wait there")
