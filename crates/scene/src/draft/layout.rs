//! The TOML writer gives every line one ending, ends the last, and gathers dotted keys. This undoes that, by carrying
//! the lines that an edit has changed over to the file as it was.

use std::collections::{HashMap, VecDeque};

use similar::{Algorithm, DiffOp, capture_diff_slices};
use toml_edit::Item;

/// `original`, with the changes from `before` to `after`. `before` has its lines, but maybe in another order and spacing.
pub(super) fn carried_over(original: &str, before: &str, after: &str) -> Option<String> {
    let body = original.trim_start_matches('\u{feff}');
    let own: Vec<_> = body.split_inclusive('\n').collect();
    let [old, new] =
        [before, after].map(|text| text.trim_start_matches('\u{feff}').lines().collect::<Vec<_>>());
    let places = places(&own, &old)?;

    // For each line of the original, and for its end: the lines to put before it, and what becomes of it.
    let mut lines: Vec<_> =
        own.iter().map(|line| line.lines().next()).chain([None]).map(|line| (Vec::new(), line)).collect();
    let changes = capture_diff_slices(Algorithm::Myers, &old, &new);
    for change in changes.iter().filter(|change| !matches!(change, DiffOp::Equal { .. })) {
        let mut added = new[change.new_range()].iter().copied();
        change.old_range().for_each(|index| lines[places[index]].1 = added.next());
        lines[*places.get(change.old_range().end).unwrap_or(&own.len())].0.extend(added);
    }

    let mut text = original[..original.len() - body.len()].to_owned();
    let (mut ending, mut last_ending) = (own.first().and_then(|line| ending_of(line)).unwrap_or("\n"), "");
    for (index, (added, line)) in lines.into_iter().enumerate() {
        let own_ending = own.get(index).and_then(|line| ending_of(line)).unwrap_or(ending);
        for (line, ending) in
            added.into_iter().map(|line| (line, ending)).chain(line.map(|line| (line, own_ending)))
        {
            text.extend([line, ending]);
            last_ending = ending;
        }
        ending = own_ending;
    }
    let decider = if before.ends_with('\n') == after.ends_with('\n') { original } else { after };
    if !decider.ends_with('\n') {
        text.truncate(text.len() - last_ending.len());
    }
    Some(text)
}

/// Whether they hold the same values under the same keys, in any order.
pub(super) fn agree(one: &Item, other: &Item) -> bool {
    fn entries(item: &Item, path: &str, found: &mut Vec<String>) {
        if let Some(table) = item.as_table_like() {
            table.iter().for_each(|(key, item)| entries(item, &format!("{path}.{key:?}"), found));
        } else if let Some(list) = item.as_array_of_tables() {
            found.push(format!("{path} has {}", list.len()));
            (0..list.len()).for_each(|index| entries(&item[index], &format!("{path}.{index}"), found));
        } else {
            found.push(format!("{path} = {}", item.to_string().trim().replace('\r', "")));
        }
    }
    let [one, other] = [one, other].map(|item| {
        let mut found = Vec::new();
        entries(item, "", &mut found);
        found.sort();
        found
    });
    one == other
}

fn ending_of(line: &str) -> Option<&'static str> {
    ["\r\n", "\n"].into_iter().find(|ending| line.ends_with(ending))
}

/// Where each line of `old` is among `own`.
fn places(own: &[&str], old: &[&str]) -> Option<Vec<usize>> {
    let gist = |line: &str| line.replace([' ', '\t', '\r', '\n', '"', '\''], "");
    let mut waiting = HashMap::<_, VecDeque<_>>::new();
    own.iter().enumerate().for_each(|(place, line)| waiting.entry(gist(line)).or_default().push_back(place));
    old.iter().map(|line| waiting.get_mut(&gist(line))?.pop_front()).collect()
}

/// What was `typed` over `original` in an editor that gives all lines one ending, with each line's own ending back.
pub fn retyped(original: &str, typed: &str) -> String {
    carried_over(original, original, typed).unwrap_or_else(|| typed.to_owned())
}
