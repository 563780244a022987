/// Exported from "scene.toml". Edit that file and export it again.
#[rustfmt::skip]
#[allow(long_running_const_eval, clippy::all, clippy::pedantic)]
pub static SCENE: gentlecam::Scene<'static> = {
    use gentlecam::*;

    Scene::new(&[
        CameraSettings::runner(
            "side",
            RunnerSettings::new()
            .with_law(Law::Direct)
            .with_screen([0.4, 0.45])
            .with_distance(11.0)
            .with_rate([4.0, 6.0, 7.0])
            .with_guard_y([0.2, 0.8])
            .with_guard_z([6.0, 15.0])
            .with_subject_size([1.0, 2.0])
            .with_margin(0.04)
            .with_arrival(0.06)
            .with_bind_rate(21.0)
            .with_reframe_rate(9.0)
            .with_one_way(Directions::of(&[Direction::Right, Direction::In]))
            .with_filter(SubjectFilter::new().with_smoothing(0.03).with_pop_distance(0.6))
            .with_real_time(true)
            .with_lens(Lens::perspective(f32::to_radians(50.0)).with_aspect(1.5)),
        )
        .with_blend(Blend::new(0.75).with_easing(Easing::Smoother))
        .with_priority(3)
        .with_framing(
            Framing::new()
            .with_dead_zone([0.01, 0.02, 0.03, 0.04])
            .with_soft_zone([0.1, 0.2, 0.3, 0.4])
            .with_look_ahead([0.1, 0.2, 0.3])
            .with_look_facing([1.0, 2.0, 3.0])
            .with_look_limit(4.0)
            .with_look_rate(2.0)
            .with_look_reach([2.0, 3.0])
            .with_look_reach_rate(7.0),
        )
        .with_bounds(
            Bounds::new(&[
                Room::rectangle([-50.0, -20.0], [300.0, 40.0]).with_name("hall"),
                Room::polygon(&[[300.0, -20.0], [400.0, -20.0], [350.0, 60.0]])
                .with_priority(1)
                .with_dormant(true),
            ])
            .with_softness(2.0)
            .with_rate(7.0)
            .with_slide(0.4)
            .with_threshold(0.5),
        )
        .with_pixel_size(0.03125),
        CameraSettings::orbit(
            "over \"the\" shoulder\\ é🎥",
            OrbitSettings::new()
            .with_spring(Spring::new(40.0, 13.0).with_feed(0.5))
            .with_azimuth(f32::to_radians(-30.0))
            .with_elevation(f32::to_radians(25.0))
            .with_roll(f32::to_radians(5.0))
            .with_distance(6.0)
            .with_offset([0.1, 0.2, 0.3])
            .with_pole(PoleMode::Tumble)
            .with_pole_threshold(0.3)
            .with_focus_spring(Spring::from_frequency(2.0, 0.8))
            .with_filter(SubjectFilter::new().with_smoothing(0.04))
            .with_real_time(true)
            .with_channel_spring(Channel::Azimuth, Spring::from_half_life(0.1))
            .with_channel_spring(Channel::Elevation, Spring::from_half_life(0.2))
            .with_channel_spring(Channel::Roll, Spring::from_half_life(0.3))
            .with_channel_spring(Channel::Distance, Spring::from_half_life(0.4))
            .with_channel_spring(Channel::OffsetX, Spring::from_half_life(0.5))
            .with_channel_spring(Channel::OffsetY, Spring::from_half_life(0.6))
            .with_channel_spring(Channel::OffsetZ, Spring::from_half_life(0.7))
            .with_channel_spring(Channel::Lens, Spring::from_half_life(0.8))
            .with_lens(Lens::orthographic(12.0).with_aspect(2.0)),
        )
        .with_group(Group::new().with_fit(Fit::Lens).with_padding(0.2).with_zoom_range([0.5, 3.0]))
        .with_control(
            Control::new()
            .with_drag_speed([f32::to_radians(0.2), f32::to_radians(-0.3)])
            .with_stick_speed([f32::to_radians(90.0), f32::to_radians(60.0)])
            .with_zoom_speed(0.2)
            .with_azimuth_range(Some([f32::to_radians(-90.0), f32::to_radians(45.0)]))
            .with_elevation_range(None)
            .with_zoom_range([0.5, 2.0])
            .with_recentre_after(3.0)
            .with_recentre_rate(4.0)
            .with_shoulder([0.5, 0.1]),
        )
        .with_bounds(
            Bounds::new(&[Room::rectangle([-100.0, -30.0], [500.0, 35.0])]).with_plane(Plane::Xz),
        )
        .with_occlusion(
            Occlusion::new()
            .with_radius(0.3)
            .with_pivot([0.0, 1.5, 0.0])
            .with_hold(0.5)
            .with_rate(6.0),
        ),
        CameraSettings::aim(
            "tower",
            AimSettings::at([150.0, 20.0, 30.0])
            .with_spring(Spring::from_half_life(0.15))
            .with_offset([0.0, 1.5, 0.0])
            .with_lens(Lens::DEFAULT.with_aspect(1.5)),
        ),
        CameraSettings::aim(
            "dolly",
            AimSettings::on_rail(RailId(1))
            .with_filter(SubjectFilter::new().with_pop_distance(2.0))
            .with_real_time(true)
            .with_lens(Lens::DEFAULT.with_aspect(1.5)),
        ),
        CameraSettings::runner(
            "map",
            RunnerSettings::top_down(Plane::Xy).with_lens(Lens::DEFAULT.with_aspect(1.5)),
        )
        .with_foresight(Foresight::new().with_seconds(0.8).with_rate(3.0)),
        CameraSettings::runner(
            "drone",
            RunnerSettings::new()
            .with_law(Law::Glide)
            .with_overhead(Plane::Xz)
            .with_lens(Lens::DEFAULT.with_aspect(1.5)),
        )
        .with_bounds(Bounds::of_level().with_plane(Plane::Xz)),
        CameraSettings::orbit(
            "hero",
            OrbitSettings::third_person()
            .with_spring(Spring::new(81.0, 16.0).with_feed(0.5))
            .with_distance(4.0)
            .with_lens(Lens::DEFAULT.with_aspect(1.5)),
        )
        .with_control(Control::third_person().with_shoulder([0.5, 0.0]))
        .with_tracking(Tracking::new().with_hop_height(2.0).with_margin(0.1))
        .with_inherit(true)
        .with_stick(
            Stick::new()
            .with_dead_zone(0.2)
            .with_curve(1.0)
            .with_acceleration(0.3)
            .with_limit_ease(f32::to_radians(20.0)),
        )
        .with_by_pitch(ByPitch::new().with_distance([0.5, 1.5]).with_lens_size([1.2, 0.9]))
        .with_lock_on(
            LockOn::new()
            .with_target(2)
            .with_subject_screen([0.4, 0.3])
            .with_target_screen([0.6, 0.7])
            .with_rate(3.0)
            .with_turn_speed(f32::to_radians(150.0))
            .with_elevation_range([f32::to_radians(0.0), f32::to_radians(45.0)]),
        )
        .with_recentring(
            Recentring::new()
            .with_after(2.0)
            .with_turn_speed(f32::to_radians(30.0))
            .with_full_speed(6.0),
        )
        .with_walls(
            Walls::new()
            .with_radius(0.2)
            .with_head_height(1.4)
            .with_nearest(1.0)
            .with_speed(10.0)
            .with_patience(0.3)
            .with_duck_angle(f32::to_radians(15.0))
            .with_slide_angle(f32::to_radians(20.0)),
        ),
        CameraSettings::orbit(
            "cockpit",
            OrbitSettings::first_person().with_lens(Lens::DEFAULT.with_aspect(1.5)),
        )
        .with_control(Control::first_person())
        .with_stick(Stick::new())
        .with_chase(
            Chase::new()
            .with_rate(8.0)
            .with_turn_speed(f32::to_radians(300.0))
            .with_full_speed(90.0)
            .with_lens_size(1.1),
        )
        .with_eyes(
            Eyes::new()
            .with_step_height(0.2)
            .with_step_rate(30.0)
            .with_bob([0.01, 0.02])
            .with_stride(1.0),
        ),
        CameraSettings::map(
            "atlas",
            MapSettings::new()
            .with_distance(40.0)
            .with_azimuth(f32::to_radians(45.0))
            .with_elevation(f32::to_radians(60.0))
            .with_zoom_range([0.5, 2.0])
            .with_zoom_step(0.2)
            .with_rate(9.0)
            .with_pan_speed(2.0)
            .with_pan_ease(0.2)
            .with_inertia(0.5)
            .with_edge(0.05)
            .with_turn_speed(f32::to_radians(90.0))
            .with_turn_step(f32::to_radians(0.5))
            .with_follows_subject(true)
            .with_filter(SubjectFilter::new())
            .with_real_time(true)
            .with_lens(Lens::DEFAULT.with_aspect(1.5)),
        )
        .with_blend(Blend::new(1.0).with_flight(true))
        .with_follow(2)
        .with_bounds(Bounds::of_level().with_plane(Plane::Xz))
        .with_look_at(3),
    ])
    .with_impacts(
        Impacts::new()
        .with_radius(0.4)
        .with_rotation(f32::to_radians(2.0))
        .with_frequency(11.0)
        .with_decay(1.5)
        .with_kick_time(0.07)
        .with_seed(4294967295)
        .with_past_blocks(true)
        .with_at_height(10.0),
    )
    .with_blends(&[
        PairBlend::new(
            Some(CameraId(8)),
            Some(CameraId(0)),
            Blend::new(3.0).with_easing(Easing::Linear).with_flight(true),
        ),
        PairBlend::new(None, Some(CameraId(8)), Blend::new(1.0)),
    ])
    .with_choice(
        CameraChoice::new(&[CameraId(8), CameraId(0)])
        .with_hold(2.0)
        .with_margin(0.3)
        .with_distance(8.0)
        .with_patience(0.25)
        .with_radius(0.4),
    )
    .with_comfort_scale(0.9)
    .with_level(
        Level::new()
        .with_blocks(&[
            Block::new(
                "pit",
                Region::EVERYWHERE.with_x([100.0, 150.0]).with_y([-9.0, -3.0]),
                Direction::Down,
            )
            .with_pull_back(true)
            .with_reach(4.0)
            .with_lethal(true),
        ])
        .with_rails(&[
            Rail::new(
                "flyby",
                &[[90.0, 2.0, 10.0], [94.0, 2.0, 10.0], [98.0, 6.0, 12.0], [120.0, 6.0, 12.0]],
                Pace::Speed(Curve::new(&[Key::linear(0.0, 5.0), Key::linear(2.0, 10.0)])),
            )
            .with_look(Look::At([100.0, 0.0, 0.0]))
            .with_ending(Ending::End)
            .with_markers(&[Marker::new(5.0, &[Action::fov(Curve::constant(f32::to_radians(30.0)))])]),
            Rail::new(
                "track",
                &[[0.0, 0.0, 0.0], [100.0, 0.0, 0.0], [150.0, 0.0, -20.0], [200.0, 0.0, -20.0]],
                Pace::Nearest(30.0),
            )
            .with_look(Look::Ahead),
        ])
        .with_zones(&[
            Zone::new(
                "canyon",
                Region::EVERYWHERE
                .with_x([10.0, 30.0])
                .with_y([-5.0, f32::INFINITY])
                .with_z([-8.0, 8.0]),
                &[
                    Action::base_position(
                        Some(Curve::constant(0.6)),
                        Some(Curve::new(&[Key::linear(0.0, 0.5), Key::linear(1.0, 0.6)])),
                        Some(Curve::constant(12.0)),
                    )
                    .with_priority(2)
                    .with_blend_in(0.25)
                    .with_blend_out(0.25),
                    Action::rate([None, Some(Curve::constant(3.0)), None])
                    .with_priority(2)
                    .with_blend_in(0.25)
                    .with_blend_out(0.25),
                    Action::guard_y(Curve::constant(0.1), Curve::constant(0.9))
                    .with_priority(2)
                    .with_blend_in(0.25)
                    .with_blend_out(0.25),
                    Action::guard_z(Curve::constant(8.0), Curve::constant(16.0))
                    .with_priority(2)
                    .with_blend_in(0.25)
                    .with_blend_out(0.25),
                    Action::fov(
                        Curve::new(&[
                            Key::linear(0.0, f32::to_radians(50.0)),
                            Key::eased(1.0, f32::to_radians(40.0)),
                            Key::hermite(2.0, f32::to_radians(45.0), f32::to_radians(10.0)),
                            Key::linear(3.0, f32::to_radians(45.0)),
                        ]),
                    )
                    .with_priority(2)
                    .with_blend_in(0.25)
                    .with_blend_out(0.25),
                    Action::shake(
                        Shake::new(Curve::new(&[Key::linear(0.0, 0.3), Key::linear(0.4, 0.0)]))
                        .with_frequency(Curve::constant(18.0))
                        .with_rotation(Curve::constant(f32::to_radians(1.0)))
                        .with_seed(7)
                        .with_past_blocks(true)
                        .with_at_height(9.0),
                    )
                    .with_priority(-1)
                    .with_blend_in(0.25)
                    .with_blend_out(1.0)
                    .with_duration(2.0)
                    .with_delay(0.5),
                ],
            ),
            Zone::new(
                "gate",
                Region::EVERYWHERE.with_x([50.0, 51.0]),
                &[
                    Action::lock([Lock::Free, Lock::At(Curve::constant(2.0)), Lock::InPlace])
                    .with_blend_in(0.1),
                    Action::point_of_interest(
                        Path::Curves([
                            Curve::constant(60.0),
                            Curve::constant(3.0),
                            Curve::new(&[Key::linear(0.0, 0.0), Key::linear(2.0, -4.0)]),
                        ]),
                    )
                    .with_blend_in(0.1),
                    Action::rotate(
                        Curve::constant(f32::to_radians(20.0)),
                        Curve::constant(f32::to_radians(-10.0)),
                        Curve::constant(f32::to_radians(3.0)),
                    )
                    .with_blend_in(0.1),
                    Action::time_scale(Curve::constant(0.5)).with_blend_in(0.1),
                    Action::overlay(
                        3,
                        [Curve::constant(0.4), Curve::constant(0.6)],
                        Curve::constant(0.7),
                        Curve::constant(0.8),
                    )
                    .with_blend_in(0.1),
                    Action::custom(9, Curve::constant(0.6)).with_blend_in(0.1),
                ],
            )
            .with_until(Region::EVERYWHERE.with_x([70.0, 71.0])),
            Zone::new(
                "show",
                Region::EVERYWHERE.with_x([90.0, 120.0]),
                &[
                    Action::rail(RailId(0)),
                    Action::move_block(
                        BlockId(0),
                        Path::Curves([
                            Curve::constant(0.0),
                            Curve::new(&[Key::linear(0.0, 0.0), Key::linear(2.0, 1.0)]),
                            Curve::constant(0.0),
                        ]),
                    ),
                ],
            ),
            Zone::new(
                "plaza",
                Region::EVERYWHERE.with_x([140.0, 160.0]),
                &[
                    Action::ortho_height(Curve::constant(9.0)),
                    Action::follow_track(Some(RailId(1))),
                    Action::camera(CameraId(1)),
                    Action::room("arena"),
                ],
            ),
        ])
        .with_cues(&[
            Cue::new(
                "reveal",
                &[
                    Action::point_of_interest(Path::Rail(RailId(0))),
                    Action::follow_track(None),
                    Action::move_block(BlockId(0), Path::Rail(RailId(0))),
                ],
            ),
        ])
        .with_rooms(&[
            Room::rectangle([130.0, -5.0], [170.0, 20.0])
            .with_name("arena")
            .with_priority(2)
            .with_dormant(true),
            Room::rectangle([0.0, 1.0], [9.0, 8.0]),
            Room::polygon(&[[0.0, 0.0], [9.0, 0.0], [4.0, 7.0]]),
        ])
        .with_index(&[
            IndexEntry::new(0, Region::new([10.0, -5.0, -8.0], [30.0, f32::INFINITY, 8.0])),
            IndexEntry::new(
                1,
                Region::new(
                    [10.0, f32::NEG_INFINITY, f32::NEG_INFINITY],
                    [51.0, f32::INFINITY, f32::INFINITY],
                ),
            ),
            IndexEntry::new(
                2,
                Region::new(
                    [10.0, f32::NEG_INFINITY, f32::NEG_INFINITY],
                    [160.0, f32::INFINITY, f32::INFINITY],
                ),
            ),
            IndexEntry::new(
                3,
                Region::new(
                    [140.0, f32::NEG_INFINITY, f32::NEG_INFINITY],
                    [160.0, f32::INFINITY, f32::INFINITY],
                ),
            ),
            IndexEntry::new(
                0,
                Region::new([100.0, -9.0, f32::NEG_INFINITY], [150.0, -3.0, f32::INFINITY]),
            ),
            IndexEntry::new(
                1,
                Region::new([0.0, 1.0, f32::NEG_INFINITY], [9.0, 8.0, f32::INFINITY]),
            ),
            IndexEntry::new(
                2,
                Region::new([0.0, -5.0, f32::NEG_INFINITY], [170.0, 20.0, f32::INFINITY]),
            ),
            IndexEntry::new(
                0,
                Region::new([130.0, -5.0, f32::NEG_INFINITY], [170.0, 20.0, f32::INFINITY]),
            ),
        ]),
    )
};
