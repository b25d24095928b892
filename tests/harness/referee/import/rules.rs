//! What a problem package says of judging, in any format.

use super::helpers::PackagedHelper;
use crate::settings::judges;

#[derive(Default)]
pub struct Rules {
    /// The judge whose compilers the package's own tools use.
    pub judge: Option<&'static str>,
    pub settings: Vec<(&'static str, String)>,
    /// The limits that the package does not state, and that its format has a default for.
    pub defaults: Vec<(&'static str, String)>,
    pub helpers: Vec<PackagedHelper>,
    /// Whether it says nothing of how an output is judged.
    pub is_comparison_unknown: bool,
    pub notes: Vec<String>,
}

impl Rules {
    /// Takes the judge's value for each limit that is not stated.
    pub fn add_defaults_of(&mut self, judge: &str) {
        for key in ["memory", "output_limit", "code_limit"] {
            let value = judges::fact(judge, key);
            if !value.is_empty() && self.settings.iter().all(|(stated, _)| *stated != key) {
                self.defaults.push((key, value.into()));
            }
        }
    }
}
