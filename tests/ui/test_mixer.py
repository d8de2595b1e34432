from array import array
from itertools import pairwise

import pytest

from game.packs.sounds import RATE
from game.ui.sound.mixer import FADE_SECONDS, MOST_EFFECTS, Mixer

FADE = round(FADE_SECONDS * RATE) + 128


def stereo(heights):
    return array("h", (height for height in heights for _side in "lr")).tobytes()


def heard(mixer, frames):
    return list(array("h", mixer.read(frames))[::2])


def test_effects_add_up_from_where_each_began_and_then_end():
    mixer = Mixer()
    mixer.play(stereo([100] * 4))
    assert heard(mixer, 2) == [100, 100]
    mixer.play(stereo([1, 2, 3]))
    assert heard(mixer, 5) == [101, 102, 3, 0, 0] and mixer.is_silent


def test_a_sound_has_its_volume_from_its_first_sample():
    mixer = Mixer()
    mixer.effects_gain = 0.25
    mixer.play(stereo([1000, 1000]))
    assert heard(mixer, 2) == [250, 250]


def test_too_much_sound_is_held_at_full_scale_and_the_oldest_gives_way():
    mixer = Mixer()
    for _ in range(2):
        mixer.play(stereo([30_000]))
    assert heard(mixer, 1) == [32_767]
    for height in [5000] + [1] * MOST_EFFECTS:
        mixer.play(stereo([height]))
    assert heard(mixer, 1) == [MOST_EFFECTS]


def test_music_loops_without_losing_or_adding_a_sample():
    mixer = Mixer()
    mixer.loop(lambda: [stereo(range(300)), stereo(range(300, 1000))])
    heard(mixer, FADE)
    found = [height for _ in range(9) for height in heard(mixer, 441)]
    assert found == [(FADE + n) % 1000 for n in range(9 * 441)]


def test_one_track_fades_into_the_next_with_no_jump_and_the_last_into_silence():
    mixer = Mixer()
    mixer.loop(lambda: [stereo([10_000] * 999)])
    heard(mixer, FADE)
    mixer.loop(lambda: [stereo([-10_000] * 999)])
    found = heard(mixer, FADE)
    assert (found[0], found[FADE // 2], found[-1]) == pytest.approx((10_000, 0, -10_000), abs=50)
    assert max(abs(a - b) for a, b in pairwise(found)) < 25
    mixer.loop(None)
    assert heard(mixer, FADE)[-1] == 0 and mixer.is_silent


def test_an_empty_track_ends():
    mixer = Mixer()
    mixer.loop(list)
    assert heard(mixer, 3) == [0, 0, 0] and mixer.is_silent
