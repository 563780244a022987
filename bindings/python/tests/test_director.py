import gc
import math

import pytest
from gentlecam import Director, GentlecamError, call, lib

ORBIT = "orbit = { azimuth = 0, elevation = 0, distance = 8 }\n"


def test_events_have_names():
    director = Director("[runner]\n" + "".join(f"[[zone]]\nname = 'é{n}'\nx = [1, 9]\n" for n in range(3)))
    gc.collect()
    assert director.step((5, 0), 0.01).reasons == {"cut"}
    assert [(event.kind, event.name) for event in director.events] == [("enter", f"é{n}") for n in range(3)]
    assert director.dropped_events == 0


def test_a_refusal_names_its_cause():
    with pytest.raises(GentlecamError, match="bad.toml:2") as refusal:
        Director("[runner]\ndistance = -1", file_name="bad.toml")
    assert (refusal.value.field, refusal.value.line) == ("runner.distance", 2)
    director = Director(ORBIT)
    for fields, cause in [({"motion": "fly"}, "motion"), ({"velocity": (math.nan, 0, 0)}, "velocity")]:
        with pytest.raises(GentlecamError, match=cause):
            director.step((0, 0, 0), 0.01, **fields)
    with pytest.raises(GentlecamError):
        call("director_add_trauma", director.raw, math.nan)


def test_a_cast_stops_the_camera_and_what_it_raises_is_passed_on():
    director = Director(ORBIT + "[occlusion]")
    assert director.step((0, 0, 0), 0.01, sphere_cast=lambda *_: 3).position[0] == pytest.approx(3, abs=0.05)
    with pytest.raises(ZeroDivisionError):
        director.step((0, 0, 0), 0.01, sphere_cast=lambda *_: 1 / 0)


def test_a_group_is_kept_in_view():
    director, places = Director(ORBIT + "[group]"), [(0, 0, -12), (0, 0, 12)]
    director.step((0, 0, 0), 0.01, members=[(place, 0.5, 1) for place in places])
    assert all(0 < director.world_to_screen(place)[0] < 1 for place in places)


def test_custom_actions_and_adjustments_reach_the_game():
    def lift(stage, pose):
        pose.position.y += 100 * (stage == lib.GENTLECAM_STAGE_EFFECTS)

    director, heard = Director("orbit.elevation = 0\nzone = [{ name = 'a', custom.tag = 7, blend = 0 }]"), []
    shot = director.step((0, 0, 0), 0.1, custom=lambda *given: heard.append(given), adjust=lift)
    assert (heard, shot.position[1]) == ([(7, 1)], 100)
