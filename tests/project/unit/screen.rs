//! Cutting a report to one screen.

use crate::support::Random;
use crate::text::screen::fit;

#[test]
fn the_first_failure_and_the_summary_always_stay() {
    let mut random = Random(2);
    let long = format!("       {}", "7".repeat(150));
    for _ in 0..300 {
        let mut lines = vec!["watching"];
        lines.extend(["\x1b[K\x1b[32mAC  \x1b[0m a/1", "     a note"].repeat(random.below(40)));
        lines.extend(["WA   a/2", "     the reason", "     input:"]);
        lines.extend([long.as_str()].repeat(random.below(40)));
        lines.extend(["RE   a/3"].repeat(random.below(40)));
        lines.push("the summary");
        let rows = 8 + random.below(40);
        let shown = fit(&lines, rows, 80);
        let wrapped = shown.iter().filter(|line| **line == long).count();
        assert!(shown.len() + wrapped <= rows);
        assert!(shown.contains(&"WA   a/2") && shown.contains(&"     the reason"));
        assert_eq!(shown.last(), Some(&"the summary"));
    }
}
