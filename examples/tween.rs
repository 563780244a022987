//! Slides a menu panel in by a deadline, and sends it back before it gets there.

use gentlecam::{Error, Spring, Tween};

const DT: f32 = 1.0 / 30.0;

fn main() -> Result<(), Error> {
    // Within half a column after 0.6 s, starting 60 columns away and at rest.
    let spring = Spring::from_deadline(0.6, 0.5, 60.0, 0.0)?;
    let mut panel = Tween::new(0.0_f32)?;
    panel.set_goal(60.0)?;

    for frame in 1.. {
        if frame == 8 {
            panel.set_goal(10.0)?;
        }
        let column = panel.step(&spring, DT)?;
        println!("{:4.2} s |{:>width$}", frame as f32 * DT, '#', width = column.round() as usize);
        if panel.just_arrived() {
            break;
        }
    }
    println!("arrived at column {:.1}", panel.value());
    Ok(())
}
