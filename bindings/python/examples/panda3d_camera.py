"""Gives a shot to Panda3D. Make the director with the convention "z_up"."""

import math

from gentlecam import Shot
from panda3d.core import (
    Camera,
    LQuaternion,
    NodePath,
    OrthographicLens,
    PerspectiveLens,
)

# In that convention a camera looks along its own -Z, and Panda3D's looks along its +Y.
LOOKING_DOWN = LQuaternion(math.sqrt(0.5), -math.sqrt(0.5), 0, 0)


def apply(shot: Shot, camera: "NodePath[Camera]") -> None:
    """`camera` is `base.cam`, once `base.disable_mouse()` has been called."""
    x, y, z, w = shot.rotation
    camera.set_pos_quat(camera.get_top(), shot.position, LOOKING_DOWN * LQuaternion(w, x, y, z))
    old = camera.node().get_lens()
    lens = PerspectiveLens() if shot.fov else OrthographicLens()
    lens.set_near_far(old.get_near(), old.get_far())
    height = shot.ortho_height or 2 * math.tan(shot.fov / 2)
    lens.set_film_size(height * shot.aspect, height)
    lens.set_focal_length(1)
    camera.node().set_lens(lens)
