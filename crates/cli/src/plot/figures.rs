//! Numbers that sum up a run.

use gentlecam_audit::__tools::Ride;
use gentlecam_trace::{Row, Step};

#[derive(Default)]
pub struct Figures {
    pub rows: u64,
    pub lost: u64,
    pub cuts: u64,
    pub out_of_view: u64,
    pub subject: Ride,
    /// Of the steady pose: a shake is meant to be rough.
    pub camera: Ride,
}

impl Figures {
    pub fn add(&mut self, row: &Row, step: &Step) {
        self.rows += 1;
        self.cuts += u64::from(row.is_cut());
        let (Some(subject), Some(shot)) = (row.position(), step.shot) else {
            self.lost += 1;
            return;
        };
        let is_in_view = step.screen.is_some_and(|at| at.min_element() >= 0.0 && at.max_element() <= 1.0);
        self.out_of_view += u64::from(!is_in_view);
        self.subject.add(row.t, subject, step.is_break);
        self.camera.add(row.t, shot.steady_pose().position(), step.is_break);
    }
}
