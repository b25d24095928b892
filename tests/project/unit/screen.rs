//! Cutting a report to one screen.

use crate::report::screen::{Screen, ShownLine, Subject};
use crate::support::Random;

fn repeated(subject: Subject, texts: &[&str], count: usize) -> Vec<ShownLine> {
    texts.repeat(count).iter().map(|text| ShownLine::plain(subject, text)).collect()
}

#[test]
fn the_first_failure_and_the_summary_always_stay() {
    let mut random = Random(2);
    let long = format!("       {}", "7".repeat(150));
    for _ in 0..300 {
        let mut lines = repeated(Subject::Other, &["watching"], 1);
        lines.extend(repeated(Subject::Pass, &["AC   a/1", "     a note"], random.below(40)));
        lines.extend(repeated(Subject::Other, &["WA   a/2", "     the reason", "     input:"], 1));
        lines.extend(repeated(Subject::Attachment, &[&long], random.below(40)));
        lines.extend(repeated(Subject::Other, &["RE   a/3"], random.below(40)));
        lines.extend(repeated(Subject::Other, &["the summary"], 1));
        let rows = 8 + random.below(40);
        let fitted = Screen { rows, columns: 80, lines }.fitted();
        let shown: Vec<&str> = fitted.iter().map(|line| line.text.as_str()).collect();
        let wrapped = shown.iter().filter(|line| **line == long).count();
        assert!(shown.len() + wrapped < rows);
        assert!(shown.contains(&"WA   a/2") && shown.contains(&"     the reason"));
        assert_eq!(shown.last(), Some(&"the summary"));
    }
}
