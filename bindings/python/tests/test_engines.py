"""Each engine has to show the hero where Gentlecam says, with a roll and a zoom."""

import math
from pathlib import Path

import panda3d_camera
import pygame
import pygame_camera
import pytest
from gentlecam import Director
from panda3d.core import Camera, LPoint2, NodePath

BINDINGS = Path(__file__).parents[2]


@pytest.mark.parametrize("lens", ["", "lens.ortho_height = 9"])
def test_panda3d(lens):
    director = Director((BINDINGS / "deep.toml").read_text() + lens, "z_up")
    world = NodePath("world")
    camera = world.attach_new_node(Camera("camera"))
    director.start_cue("zoom")
    for frame in range(180):
        hero = (frame / 20, math.sin(frame / 30), 1 + math.cos(frame / 9) / 2)
        shot = director.step(hero, 1 / 60, aspect=1.5)
        panda3d_camera.apply(shot, camera)
        film = LPoint2()
        assert camera.node().get_lens().project(camera.get_relative_point(world, hero), film)
        assert tuple((film + 1) / 2) == pytest.approx(director.world_to_screen(hero), abs=1e-4)
    assert lens or math.degrees(shot.fov) == pytest.approx(35)


def test_pygame():
    director = Director((BINDINGS / "flat.toml").read_bytes(), "y_down_2d")
    screen, sprite = pygame.Surface((800, 450)), pygame.Surface((40, 40), pygame.SRCALPHA)
    sprite.fill("red", (18, 18, 4, 4))
    sprite.fill("green", (33, 18, 4, 4))
    for frame in range(180):
        x, y = 2 * frame, 100 + 20 * math.sin(frame / 9)
        shot = director.step((x, y), 1 / 60, "air", aspect=800 / 450)
        screen.fill("black")
        pygame_camera.draw(shot, screen, sprite, (x, y))
        for colour, aside in [("red", 0), ("green", 15)]:
            right, up = director.world_to_screen((x + aside, y))
            drawn = pygame.mask.from_threshold(screen, colour, (100, 100, 100)).centroid()
            # The place, the sprite's size and the centroid are each rounded to a pixel, and rotozoom samples at corners.
            assert math.dist(drawn, (800 * right, 450 * (1 - up))) < 3 + 450 / shot.ortho_height / 2
    assert (shot.ortho_height, abs(math.degrees(shot.roll))) == pytest.approx((120, 25), abs=0.1)
