//! Keeping several subjects in view.

mod support;

use gentlecam::*;
use support::*;

fn with(members: &[Member]) -> Input<'static> {
    Input::new(at(0.0, 0.0)).with_members(keep(members))
}

fn pair(half_width: f32) -> [Member; 2] {
    [Member::at([-half_width, 0.0, 0.0]), Member::at([half_width, 0.0, 0.0])]
}

/// Every rig, under each way of making room.
fn grouped(group: Group) -> Vec<CameraSettings<'static>> {
    let ways = [(Lens::DEFAULT, Fit::Distance), (Lens::DEFAULT, Fit::Lens), (FLAT, Fit::Distance)];
    ways.into_iter()
        .flat_map(|(lens, fit)| rigs(lens).map(|rig| rig.with_group(group.with_fit(fit))))
        .collect()
}

/// The least share of the screen between an edge and any of many points on the balls.
fn clearance(shot: &Shot, balls: &[(Vec3, f32)]) -> f32 {
    let turn = |step: u16| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 120.0);
    // A ball's outline touches an edge of the view within the plane that is square to that edge.
    let rims = || (0..120).map(turn).flat_map(|Vec2 { x, y }| [Vec3::new(x, 0.0, y), Vec3::new(0.0, x, y)]);
    let points = balls
        .iter()
        .flat_map(|&(centre, radius)| rims().map(move |rim| centre + shot.rotation() * rim * radius));
    0.5 - most(points.map(|point| (screen(shot, point) - 0.5).abs().max_element()))
}

fn members(balls: &[(Vec3, f32)]) -> Vec<Member> {
    balls.iter().map(|&(centre, radius)| Member::at(centre).with_radius(radius)).collect()
}

#[test]
fn distance_fov_or_orthographic_size_makes_just_enough_room() {
    // 32 units across 80% of a 16:9 screen need a view 22.5 high.
    let input = with(&pair(16.0));
    for rig in 0..2 {
        let shot = |lens, fit| Play::new(rigs(lens)[rig].with_group(Group::new().with_fit(fit))).step(input);
        let (backed, widened) = (shot(Lens::DEFAULT, Fit::Distance), shot(Lens::DEFAULT, Fit::Lens));
        assert_near!(backed.position(), Vec3::Z * 11.25 / 30_f32.to_radians().tan(), 1e-3);
        assert_near!(backed.fov(), 60_f32.to_radians(), 1e-6);
        assert_near!(widened.position(), Vec3::Z * 10.0, 1e-4);
        assert_near!(widened.fov(), 2.0 * 1.125_f32.atan(), 1e-5);
        assert_near!(shot(FLAT, Fit::Distance).lens().ortho_height().unwrap(), 22.5, 1e-4);
    }
    let aimed = Play::new(rigs(Lens::DEFAULT)[2].with_group(Group::new())).step(input);
    assert_eq!(aimed.position(), Vec3::Z * 10.0);
    assert_near!(aimed.fov(), 2.0 * 1.125_f32.atan(), 1e-5);
}

#[test]
fn random_balls_just_reach_the_padding_from_any_side() {
    let mut dice = Dice(3);
    for case in 0..90 {
        let lens = [Lens::perspective(0.6), Lens::perspective(0.6), FLAT][case % 3]
            .with_aspect(dice.between(0.5, 2.4));
        let slanted =
            orbit(lens).with_azimuth(dice.between(-3.0, 3.0)).with_elevation(dice.between(-1.2, 1.2));
        let camera = [
            CameraSettings::orbit("orbit", slanted.with_distance(25.0).with_offset([0.0, 1.0, 0.0])),
            CameraSettings::runner("runner", RunnerSettings::new().with_lens(lens).with_distance(25.0)),
            CameraSettings::aim("aim", AimSettings::at([15.0, 10.0, -20.0]).with_lens(lens)),
        ][case / 3 % 3];
        let fit = if case % 3 == 0 { Fit::Distance } else { Fit::Lens };
        let mut play =
            Play::new(camera.with_group(Group::new().with_fit(fit).with_zoom_range([0.01, 100.0])));
        let balls: Vec<_> = (0..2 + case % 5).map(|_| (dice.vector(6.0), dice.between(0.0, 1.5))).collect();
        let input = with(&members(&balls));
        assert!(clearance(&play.step(input), &balls) > 0.08, "case {case}");
        assert_near!(clearance(&play.settle(input), &balls), 0.1, 4e-3);
    }
}

#[test]
fn members_that_sprint_apart_never_leave_the_view() {
    for (camera, rate) in
        grouped(Group::new()).into_iter().flat_map(|camera| RATES.map(|rate| (camera, rate)))
    {
        let mut play = Play::new(camera);
        let balls = |t: f32| {
            [(Vec3::new(-1.0 - 14.0 * t, 0.0, 0.0), 0.5), (Vec3::new(1.0 + 9.0 * t, 5.0 * t, 0.0), 1.0)]
        };
        for (frame, shot) in (1..).zip(play.run_at(rate, 2.0, |t| with(&members(&balls(t))))) {
            assert!(clearance(&shot, &balls(frame as f32 / rate as f32)) > -1e-3);
        }
    }
}

#[test]
fn a_weight_draws_a_member_towards_the_mean() {
    // The weighted mean is at 8, so they count as being at 0 and 16; the radius is halved.
    let members = [Member::at([0.0; 3]), Member::at([24.0, 0.0, 0.0]).with_weight(0.5).with_radius(4.0)];
    let shot = Play::new(followers(FLAT)[0].with_group(Group::new())).step(with(&members));
    assert_near!(shot.position().x, 9.0, 1e-4);
    assert_near!(shot.lens().view_size(10.0).x, 18.0 / 0.8, 1e-3);
}

#[test]
fn the_zoom_range_outranks_the_members() {
    for camera in followers(FLAT) {
        let mut play = Play::new(camera.with_group(Group::new().with_zoom_range([0.5, 2.0])));
        assert_near!(play.settle(with(&pair(0.1))).lens().ortho_height().unwrap(), 4.5, 1e-3);
        let shots = play.run(8.0, |t| with(&pair(10.0 * t)));
        assert!(most(shots.iter().map(|shot| shot.lens().ortho_height().unwrap())) < 18.0 * 1.01);
        assert_near!(last(&shots).lens().ortho_height().unwrap(), 18.0, 1e-3);
    }
}

/// How sharply a point's speed on screen changes, in screens a second from one frame to the next.
fn sharpest_on_screen(shots: &[Shot], point: Vec3, dt: f32) -> f32 {
    let places: Vec<_> = shots.iter().map(|shot| screen(shot, point)).collect();
    most(places.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).length() / dt))
}

#[test]
fn members_join_and_leave_without_a_jump() {
    let [left, right] = pair(3.0);
    let far = Member::at([20.0, 6.0, 0.0]).with_radius(1.0);
    for camera in grouped(Group::new()) {
        let mut play = Play::new(camera);
        let mut shots = play.run_at(1000, 0.01, |_| with(&[left, right]));
        let first = last(&shots);
        let joined = with(&[left, far, right]);
        shots.extend(play.run_at(1000, 5.0, |_| joined));
        let balls = [(Vec3::X * -3.0, 0.0), (Vec3::new(20.0, 6.0, 0.0), 1.0)];
        assert_near!(clearance(&last(&shots), &balls), 0.1, 5e-3);
        for remaining in [&[left, right][..], &[right], &[], &[left, right]] {
            let input = with(remaining);
            shots.extend(play.run_at(1000, 1.5, |_| input));
        }
        // A jump of a thousandth of the screen would give 1.
        assert!(sharpest_on_screen(&shots, Vec3::new(3.0, 2.0, 0.0), 1e-3) < 0.15);
        assert_near!(play.settle(with(&[left, right])).position(), first.position(), 1e-3);
    }
}

#[test]
fn a_member_that_joins_close_by_is_not_taken_for_speed() {
    let [left, right] = pair(3.0);
    let mut play = Play::new(followers(FLAT)[0].with_group(Group::new()));
    play.step(with(&[left, right]));
    let shots = play.run(4.0, |_| with(&[left, right, Member::at([3.8, 0.0, 0.0])]));
    // The default spring's roots are −8 ± √32.
    let (slow, fast) = (32_f32.sqrt() - 8.0, -32_f32.sqrt() - 8.0);
    for (frame, shot) in (1..).zip(shots) {
        let t = frame as f32 * DT;
        let left = (fast * (slow * t).exp() - slow * (fast * t).exp()) / (fast - slow);
        assert_near!(shot.position().x, 0.4 * (1.0 - left), 1e-4);
    }
}

#[test]
fn fading_a_weight_to_zero_ends_as_if_the_member_had_left() {
    let [left, right] = pair(3.0);
    for camera in grouped(Group::new()) {
        let mut play = Play::new(camera);
        let fading = |t: f32| Member::at([20.0, 0.0, 0.0]).with_weight((1.0 - t).max(0.0));
        let shots = play.run(9.0, |t| with(&[left, right, fading(t)]));
        let expected = Play::new(camera).step(with(&[left, right]));
        assert_near!(screen(&last(&shots), Vec3::ONE), screen(&expected, Vec3::ONE), 1e-4);
        assert!(sharpest_on_screen(&shots, Vec3::ONE, DT) < 0.3);
    }
}

#[test]
fn with_no_members_or_no_weight_the_subject_is_filmed() {
    for camera in rigs(Lens::DEFAULT) {
        for members in [keep(&[]), keep(&pair(50.0).map(|member| member.with_weight(0.0)))] {
            let walk = |t: f32| Input::new(at(3.0 * t, t)).with_members(members);
            assert_eq!(
                Play::new(camera.with_group(Group::new())).run(1.0, walk),
                Play::new(camera).run(1.0, walk)
            );
        }
    }
}

#[test]
fn a_group_that_is_taken_away_gives_the_zoom_back_smoothly() {
    for (camera, plain) in rigs(Lens::DEFAULT).map(|rig| (rig.with_group(Group::new()), rig)) {
        let mut play = Play::new(camera);
        let mut shots = play.run(1.0, |t| with(&pair(25.0 * t)));
        play.swap(plain);
        shots.extend(play.run(8.0, |_| with(&pair(25.0))));
        let places: Vec<_> = shots.iter().map(|shot| screen(shot, Vec3::Y * 3.0).y).collect();
        assert!(most(places[59..].windows(2).map(|pair| (pair[1] - pair[0]).abs())) < 0.01);
        assert_near!(places[539], screen(&Play::new(plain).step(at(0.0, 0.0)), Vec3::Y * 3.0).y, 1e-4);
    }
}

#[test]
fn a_bad_member_or_setting_is_refused_by_name() {
    let mut play = Play::new(followers(FLAT)[0].with_group(Group::new()));
    play.step(with(&pair(9.0)));
    let (before, member) = (play.director, Member::at([0.0; 3]));
    for (bad, field) in [
        (Member::at([f32::NAN, 0.0, 0.0]), "member position"),
        (member.with_radius(-1.0), "member radius"),
        (member.with_weight(1.5), "member weight"),
        (member.with_weight(f32::NAN), "member weight"),
    ] {
        let error = play.director.step(&play.scene, with(&[member, bad]), DT, &mut ()).unwrap_err();
        assert_eq!((error.kind(), error.field(), play.director), (ErrorKind::Input, field, before));
    }
    assert_eq!(fault(followers(FLAT)[0].with_group(Group::new().with_padding(0.5))), "padding");
    assert_eq!(fault(followers(FLAT)[0].with_group(Group::new().with_zoom_range([2.0, 1.0]))), "zoom_range");
}

#[test]
fn a_widening_at_the_last_resort_is_not_taken_for_speed_towards_the_limit() {
    for camera in followers(Lens::DEFAULT) {
        let mut play = Play::new(camera.with_group(Group::new().with_zoom_range([1.0, 3.0])));
        play.run(1.0, |_| with(&pair(1.0)));
        // A screen that is suddenly too narrow for them takes the whole range in one step.
        let mut depths = Vec::new();
        for step in 0..400 {
            let frame = Frame::new(if step < 3 { 2.5e-4 } else { DT }).with_aspect(0.05);
            let shot = play.step_by(with(&pair(1.0)), frame);
            depths.push(shot.position().z - shot.focus().z);
        }
        assert!(depths.iter().all(|&depth| (depth - 30.0).abs() < 1.5), "{depths:?}");
    }
}
