//! Looking for findings in invented play, and cutting each one's play down.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use gentlecam_trace::Row;

use crate::audit::Error;
use crate::hero::Course;
use crate::play::{Play, plays};
use crate::report::{Finding, Report};

const MOST_FINDINGS: usize = 20;
/// How many simpler plays are tried for each finding.
const MOST_TRIES: usize = 120;
/// After so many plays in a row with nowhere to start, it gives up.
const MOST_MISSES: u32 = 1000;

fn tree(seed: u64, number: u64) -> impl ValueTree<Value = Play> {
    let seed = [seed, number, 0, 0].map(u64::to_le_bytes);
    let random = TestRng::from_seed(RngAlgorithm::ChaCha, seed.as_flattened());
    plays().new_tree(&mut TestRunner::new_with_rng(Config::default(), random)).expect("it rejects no play")
}

pub(crate) fn explore(
    course: &Course<'_>,
    seconds: f64,
    seed: u64,
    progress: &dyn Fn(f64),
) -> Result<Report, Error> {
    let (mut whole, mut misses) = (Report::default(), 0);
    for number in 0.. {
        if whole.figures.seconds >= seconds || whole.findings.len() == MOST_FINDINGS {
            break;
        }
        let rows = course.rows(&tree(seed, number).current());
        misses = if rows.is_empty() { misses + 1 } else { 0 };
        if misses == MOST_MISSES {
            return Err(Error::of(
                "invented play has nowhere to start: each place is outside the rooms or behind a block; give it a start",
            ));
        }
        let report = named(course, &rows)?;
        whole.figures.add(&report.figures);
        progress(whole.figures.seconds);
        for finding in report.findings {
            if whole.findings.len() < MOST_FINDINGS
                && !whole.findings.iter().any(|known| are_alike(known, &finding))
            {
                whole.findings.push(shortest(course, tree(seed, number), finding));
            }
        }
    }
    Ok(whole)
}

fn named(course: &Course<'_>, rows: &[Row]) -> Result<Report, Error> {
    let mut report = course.audit.rows(rows)?;
    for finding in report.findings.iter_mut().filter(|finding| finding.name.is_empty()) {
        finding.name = course.name_near(finding.position).into();
    }
    Ok(report)
}

fn are_alike(one: &Finding, other: &Finding) -> bool {
    (one.kind, &one.name) == (other.kind, &other.name)
}

fn shortest(course: &Course<'_>, mut tree: impl ValueTree<Value = Play>, mut finding: Finding) -> Finding {
    // One that is there from the start shows nothing of how it came about.
    let (wanted, may_be_first) = (finding.clone(), finding.t == 0.0);
    let shown_by = |rows: &[Row]| {
        let findings = named(course, rows).ok()?.findings;
        findings.into_iter().find(|found| are_alike(found, &wanted) && (may_be_first || found.t > 0.0))
    };
    let mut rows = course.rows(&tree.current());
    let mut has_another = tree.simplify();
    for _ in 0..MOST_TRIES {
        if !has_another {
            break;
        }
        let simpler = course.rows(&tree.current());
        has_another = match shown_by(&simpler) {
            Some(found) => {
                (rows, finding) = (simpler, found);
                tree.simplify()
            }
            None => tree.complicate(),
        };
    }

    // The fewest rows after its start, and then before it, that still show it.
    let start = rows.partition_point(|row| row.t < finding.t);
    let spans = || (3..16).map(|power| 1_usize << power);
    let end =
        spans().map(|after| rows.len().min(start + after)).find(|&end| shown_by(&rows[..end]).is_some());
    rows.truncate(end.unwrap_or(rows.len()));
    let trimmed = spans().find_map(|before| {
        let kept = &rows[start.saturating_sub(before)..];
        let kept: Vec<_> =
            kept.iter().zip(&rows).map(|(row, timed)| Row { t: timed.t, ..row.clone() }).collect();
        shown_by(&kept).map(|found| (kept, found))
    });
    let (rows, finding) = trimmed.unwrap_or((rows, finding));
    Finding { trace: Some(course.audit.text_of(rows)), ..finding }
}
