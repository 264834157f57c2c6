//! Turns the blocks of a page into what a reader would do with them.

use wildmatch::WildMatchPattern;

use crate::page::{Block, Page};

const CODEGEN: &str = "cargo xtask codegen";
/// xtask has tests of its own. Here it only matters that it would accept the page's files.
const CHECK_OF_CODEGEN: &str =
    "gpu-counters check --no-builtin --defs counter-defs --deny-warnings";
/// Only a command that starts with one of these runs. Others need a GPU, root or a long build.
const PROGRAMS: [&str; 4] = ["gpu-counters ", "cat > ", "cc ", "./"];

pub enum Step {
    Save {
        path: String,
        content: String,
    },
    /// `shown` is empty if the page shows no output.
    Run {
        command: String,
        shown: String,
    },
    CompileC {
        source: String,
    },
}

impl Step {
    pub fn needs_checkout(&self) -> bool {
        matches!(self, Self::Run { command, .. } if command.contains("counter-defs"))
    }

    pub fn saved_path(&self) -> Option<&str> {
        match self {
            Self::Save { path, .. } => Some(path),
            _ => None,
        }
    }
}

pub fn of(page: &Page) -> Vec<Step> {
    let mut steps = Vec::new();
    for block in page.blocks() {
        if let Some(path) = path_to_save_as(&block) {
            steps.push(Step::Save { path, content: block.code });
        } else if block.language == "c" && block.code.contains("#include \"gpuc.h\"") {
            steps.push(Step::CompileC { source: block.code });
        } else if ["sh", "console"].contains(&block.language.as_str()) {
            steps.extend(shell_steps(&block));
        }
    }
    steps
}

/// Finds the path in an introduction such as "Save this as `defs/gpu.yaml`:".
fn path_to_save_as(block: &Block) -> Option<String> {
    let introduction = block.introduction.replace("Save ", "save ");
    let (_, request) = introduction.rsplit_once("save ")?;
    let (_, from_path) = request.split_once(" as `")?;
    let (path, _) = from_path.split_once('`')?;
    Some(path.to_owned())
}

fn shell_steps(block: &Block) -> Vec<Step> {
    let commands = split_commands(block);
    // A block with neither command is about something else, such as linking the C library.
    let own_programs = &["gpu-counters ", CODEGEN];
    if !commands.iter().any(|(command, _)| starts_with_any(command, own_programs)) {
        return Vec::new();
    }
    let mut steps = Vec::new();
    for (command, shown) in commands {
        if command.starts_with(CODEGEN) {
            steps.push(Step::Run { command: CHECK_OF_CODEGEN.to_owned(), shown });
        } else if starts_with_any(&command, &PROGRAMS) {
            steps.push(Step::Run { command, shown });
        } else if let Some(path) = command.strip_prefix("cat ") {
            steps.push(Step::Save { path: path.to_owned(), content: shown });
        }
    }
    steps
}

fn starts_with_any(command: &str, programs: &[&str]) -> bool {
    programs.iter().any(|program| command.starts_with(program))
}

/// Returns each command with the output that the block shows below it.
fn split_commands(block: &Block) -> Vec<(String, String)> {
    let prompt = if block.language == "console" { "$ " } else { "" };
    let mut commands: Vec<(String, String)> = Vec::new();
    for line in block.code.lines() {
        match (commands.last_mut(), line.strip_prefix(prompt)) {
            (Some((command, _)), _) if is_unfinished(command) => *command += &format!("\n{line}"),
            (_, Some(command)) => commands.push((command.to_owned(), String::new())),
            (Some((_, shown)), None) => *shown += &format!("{line}\n"),
            (None, None) => panic!("a `console` block starts with `$ `, and not with `{line}`"),
        }
    }
    commands
}

fn is_unfinished(command: &str) -> bool {
    let is_in_here_document = command.contains("<<'EOF'") && !command.ends_with("\nEOF");
    is_in_here_document || command.ends_with('\\')
}

/// Tells whether the output is what a page shows, where `...` stands for any text.
pub fn fits(shown: &str, printed: &str) -> bool {
    // These wildcards occur in no output, unlike `*` and `?`.
    let pattern = shown.trim_end().replace("...\n", "...").replace("...", "\u{1}");
    WildMatchPattern::<'\u{1}', '\u{2}'>::new(&pattern).matches(printed.trim_end())
}

/// Returns what the page should show of a changed output. Only the writer can choose what to leave
/// out, so this gives nothing unless the page shows all of it, or its first lines.
pub fn updated(shown: &str, printed: &str) -> Option<String> {
    match shown.split_once("...") {
        None => Some(printed.to_owned()),
        Some((start, "\n")) if start.ends_with('\n') => {
            let first_lines = printed.split_inclusive('\n').take(start.lines().count());
            Some(first_lines.chain(["...\n"]).collect())
        }
        Some(_) => None,
    }
}
