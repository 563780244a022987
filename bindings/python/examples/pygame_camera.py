"""Draws through a shot in pygame, which has no camera. Make the director with the convention "y_down_2d"."""

import math

import pygame
from gentlecam import Shot


def draw(shot: Shot, screen: pygame.Surface, sprite: pygame.Surface, centre: tuple[float, float]) -> None:
    """Draws a sprite whose centre is at this place in the world."""
    zoom = screen.get_height() / shot.ortho_height
    place = (pygame.Vector2(centre) - shot.centre).rotate_rad(-shot.roll) * zoom + screen.get_rect().center
    image = pygame.transform.rotozoom(sprite, math.degrees(shot.roll), zoom)
    screen.blit(image, image.get_rect(center=round(place)))
