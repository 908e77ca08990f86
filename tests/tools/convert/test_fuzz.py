from tools.fuzz import READERS, read, seeds


def test_the_fuzzer_starts_from_a_sound_file_for_every_reader(tmp_path):
    firsts = dict(reversed(list(seeds())))
    assert [reader for reader in READERS if read(reader, firsts[reader], tmp_path) is None] == []
