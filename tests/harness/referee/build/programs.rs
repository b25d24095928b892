//! Builds a solution and its helpers, side by side.

use super::order::{helper_settings, solution_settings, BuildKind, BuildOrder};
use super::program::{build, Built, CompileError, Program};
use super::recipe::Toolbox;
use crate::settings::describe::Description;
use crate::text::Result;
use crate::workspace::helpers::{self, Role};
use crate::workspace::problem::{is_source, Problem};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

#[derive(Clone, Default)]
pub struct Programs {
    /// A table can be made with no solution.
    pub solution: Option<Arc<Program>>,
    pub checked: Option<Arc<Program>>,
    helpers: Vec<(Role, Helper)>,
    /// Where a change could change one of the builds, those that failed too.
    pub pulled_in: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Helper {
    pub path: PathBuf,
    /// There is none for a file that is executable as it is.
    pub built: Option<Arc<Program>>,
}

/// Why there is nothing to judge.
pub enum Obstacle {
    /// It says which file needs which tool.
    MissingTool(String),
    SolutionDoesNotCompile(Box<CompileError>),
    HelperDoesNotCompile(PathBuf, Box<CompileError>),
    Other(String),
}

/// What a run needs.
pub struct Wanted<'a> {
    /// The kind of the solution's checked build. With none, the solution is not built at all.
    pub checked_kind: Option<BuildKind>,
    pub roles: &'a [Role],
}

impl<'a> Wanted<'a> {
    pub fn only_helpers(roles: &'a [Role]) -> Self {
        Self { checked_kind: None, roles }
    }
}

/// Which of the programs a build is.
#[derive(Clone, Copy)]
enum Slot {
    Solution,
    Checked,
    Helper(Role),
}

type Task = (Slot, Arc<BuildOrder>, BuildKind);

impl From<Box<dyn std::error::Error + Send + Sync>> for Obstacle {
    fn from(error: Box<dyn std::error::Error + Send + Sync>) -> Self {
        Self::Other(error.to_string())
    }
}

impl Programs {
    pub fn helper(&self, role: Role) -> Option<&Helper> {
        self.helpers.iter().find(|(own_role, _)| *own_role == role).map(|(_, helper)| helper)
    }

    pub fn helper_path(&self, role: Role) -> Option<PathBuf> {
        Some(self.helper(role)?.path.clone())
    }

    /// Adds what is wanted, where the problem has it.
    pub fn add(
        &mut self,
        toolbox: &Toolbox,
        problem: &Problem,
        solution: &Description,
        wanted: Wanted,
    ) -> std::result::Result<(), Obstacle> {
        let mut tasks: Vec<Task> = Vec::new();
        let mut solution_tasks: Vec<Task> = Vec::new();
        if let Some(checked_kind) = wanted.checked_kind {
            let source = &solution.source.path;
            let placed = BuildOrder::place(toolbox, source, solution_settings(solution))?;
            let order = placed.map_err(Obstacle::MissingTool)?;
            solution_tasks.push((Slot::Solution, order.clone(), BuildKind::Judge));
            if solution.settings.is_checked {
                solution_tasks.push((Slot::Checked, order, checked_kind));
            }
        }
        for &role in wanted.roles {
            if self.helper(role).is_none() {
                tasks.extend(self.plan_helper(toolbox, problem, solution, role)?);
            }
        }
        // A helper's fault is reported before the solution's.
        tasks.append(&mut solution_tasks);
        let mut obstacles = Vec::new();
        for (task, built) in tasks.iter().zip(build_side_by_side(&tasks)) {
            obstacles.extend(self.take(task, built).err());
        }
        match obstacles.into_iter().next() {
            Some(first) => Err(first),
            None => Ok(()),
        }
    }

    /// A helper that is executable is added at once, and runs beside its own files.
    fn plan_helper(
        &mut self,
        toolbox: &Toolbox,
        problem: &Problem,
        solution: &Description,
        role: Role,
    ) -> std::result::Result<Option<Task>, Obstacle> {
        let Some(file) = helpers::find(problem, role).map_err(Obstacle::Other)? else {
            return Ok(None);
        };
        if !is_source(&file) {
            self.helpers.push((role, Helper { path: from_disks_root(&file)?, built: None }));
            return Ok(None);
        }
        let settings = helper_settings(&toolbox.read_source(&file)?, Some(solution));
        let placed = BuildOrder::place(toolbox, &file, settings)?;
        let order = placed.map_err(Obstacle::MissingTool)?;
        Ok(Some((Slot::Helper(role), order, BuildKind::Helper)))
    }

    fn take(&mut self, task: &Task, built: Built<Program>) -> std::result::Result<(), Obstacle> {
        let (slot, order, kind) = task;
        let program = match (slot, built) {
            (_, Ok(Ok(program))) => Arc::new(program),
            // The library's debug mode refuses some code. Then the optimised build is asked for.
            (Slot::Checked, _) => return Ok(()),
            (_, Err(error)) => return Err(error.into()),
            (_, Ok(Err(error))) => {
                self.pulled_in.extend(error.pulled_in.places());
                return Err(match slot {
                    Slot::Solution => Obstacle::SolutionDoesNotCompile(error),
                    _ => Obstacle::HelperDoesNotCompile(order.source.clone(), error),
                });
            }
        };
        self.pulled_in.extend(program.pulled_in().places());
        match slot {
            Slot::Solution => self.solution = Some(program),
            // The optimised one is in the cache now, and is taken from there.
            Slot::Checked if *kind == BuildKind::CheckedFast => self.checked = None,
            Slot::Checked => self.checked = Some(program),
            Slot::Helper(role) => {
                let helper = Helper { path: program.path.clone(), built: Some(program) };
                self.helpers.push((*role, helper));
            }
        }
        Ok(())
    }
}

fn build_side_by_side(tasks: &[Task]) -> Vec<Built<Program>> {
    thread::scope(|scope| {
        let mut builds = Vec::new();
        for (_, order, kind) in tasks {
            builds.push(scope.spawn(|| build(order, *kind)));
        }
        builds.into_iter().map(|build| build.join().expect("a build does not panic")).collect()
    })
}

fn from_disks_root(path: &Path) -> Result<PathBuf> {
    Ok(std::env::current_dir()?.join(path))
}
