//! Examples with labels such as `Input:` and `Output:`, among headings and prose: LeetCode's
//! statements, and the panel in which either judge shows a run.

use super::example::Example;
use super::sections::{self, Label, Section};
use super::{cell, outline};
use crate::text::literal::shorten;

struct Argument<'a> {
    /// Empty if the example gives none.
    name: &'a str,
    value: &'a str,
}

pub fn parse(text: &str) -> Result<Vec<Example>, String> {
    let sections = sections::split(text)?;
    if !sections.iter().any(|section| section.label == Label::Input) {
        return Ok(Vec::new());
    }
    let mut examples = Vec::new();
    let mut first_names = None;
    for (index, group) in group_by_example(&sections).iter().enumerate() {
        let in_example = |cause: String| format!("example {}, {cause}", index + 1);
        let (input, output) = input_and_output(group).map_err(in_example)?;
        let arguments = arguments(&input).map_err(in_example)?;
        let names: Vec<String> = arguments.iter().map(|argument| argument.name.into()).collect();
        check_names(first_names.get_or_insert(names.clone()), &names).map_err(in_example)?;
        let input = read_arguments(&arguments).map_err(in_example)?;
        let answer = read_answer(output).map_err(|cause| in_example(format!("output: {cause}")))?;
        examples.push(Example { columns: Vec::new(), input, answer });
    }
    Ok(examples)
}

/// An example starts at its heading, or without one at its input.
fn group_by_example<'a>(sections: &'a [Section<'a>]) -> Vec<Vec<&'a Section<'a>>> {
    let mut groups: Vec<Vec<&Section>> = Vec::new();
    let mut previous = Label::Output;
    for section in sections {
        let starts_example = match section.label {
            Label::Heading => true,
            Label::Input => previous != Label::Heading,
            _ => false,
        };
        match groups.last_mut() {
            Some(group) if !starts_example => group.push(section),
            _ => groups.push(vec![section]),
        }
        previous = section.label;
    }
    groups
}

fn input_and_output<'a>(group: &[&'a Section<'a>]) -> Result<(String, &'a [&'a str]), String> {
    let find = |label| group.iter().find(|section| section.label == label);
    let Some(input) = find(Label::Input) else {
        return Err("input: no line starts with `Input:`; copy the whole example".into());
    };
    let Some(output) = find(Label::Expected).or(find(Label::Output)) else {
        return Err("output: no line starts with `Output:`; copy the whole example".into());
    };
    for (label, word) in [(Label::Output, "Output"), (Label::Expected, "Expected")] {
        if let Some(second) = group.iter().filter(|section| section.label == label).nth(1) {
            let advice = format!("give line {} its own `Input:`", second.number);
            return Err(format!("output: two lines start with `{word}:`; {advice}"));
        }
    }
    Ok((input.lines.join("\n"), &output.lines))
}

fn arguments(input: &str) -> Result<Vec<Argument<'_>>, String> {
    let outline = outline::top_level(input);
    // Where each name starts, and where its `=` is.
    let mut names = Vec::new();
    for (equals, _) in outline.match_indices('=') {
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        let start = outline[..equals].trim_end().trim_end_matches(is_in_name).len();
        names.push((start, equals));
    }

    let unnamed = &input[..names.first().map_or(input.len(), |&(start, _)| start)];
    let values = outline::split(unnamed, &[", ", ",\n"]);
    if let Some(class) = driven_class(&values) {
        return Err(format!(
            "input: it drives the class `{}` through several methods, which is not supported; \
             give the file a `main` that makes those calls",
            shorten(class)
        ));
    }
    let mut arguments: Vec<_> = values.iter().map(|value| Argument { name: "", value }).collect();
    for (index, &(start, equals)) in names.iter().enumerate() {
        let end = names.get(index + 1).map_or(input.len(), |&(next, _)| next);
        let value = input[equals + 1..end].trim().trim_end_matches([',', '，']);
        arguments.push(Argument { name: input[start..equals].trim(), value });
    }
    if arguments.is_empty() {
        return Err("input: it is empty; write the arguments after `Input:`".into());
    }
    Ok(arguments)
}

/// Such an input is a list of calls, led by the constructor, and then a list of their arguments.
fn driven_class<'a>(unnamed: &[&'a str]) -> Option<&'a str> {
    let [.., calls, arguments] = unnamed else { return None };
    let class = calls.strip_prefix('[')?.trim_start().strip_prefix('"')?.split('"').next()?;
    let are_lists = arguments.strip_prefix('[')?.trim_start().starts_with('[');
    (are_lists && class.starts_with(char::is_uppercase)).then_some(class)
}

/// Arguments are passed by position, so the examples must agree on it.
fn check_names(first: &[String], names: &[String]) -> Result<(), String> {
    if names.len() != first.len() {
        return Err(format!(
            "input: its count of arguments is {}, and example 1's is {}; give each the same ones",
            names.len(),
            first.len()
        ));
    }
    for (name, usual) in names.iter().zip(first) {
        if name != usual && !name.is_empty() && first.contains(name) {
            let name = shorten(name);
            return Err(format!("`{name}`: example 1 has it elsewhere; use the function's order"));
        }
    }
    Ok(())
}

fn read_arguments(arguments: &[Argument]) -> Result<String, String> {
    let mut input = String::new();
    for (index, argument) in arguments.iter().enumerate() {
        input += &cell::read(argument.value).map_err(|cause| match argument.name {
            "" => format!("argument {}: {cause}", index + 1),
            name => format!("`{}`: {cause}", shorten(name)),
        })?;
    }
    Ok(input)
}

/// The answer ends where prose starts, which may have no label.
fn read_answer(lines: &[&str]) -> Result<String, String> {
    let mut answer = String::new();
    let mut open_lists = 0;
    for line in lines.iter().filter(|line| !line.trim().is_empty()) {
        if !answer.is_empty() && open_lists <= 0 && outline::is_prose(line) {
            break;
        }
        answer += line;
        answer += "\n";
        open_lists += outline::opened_lists(line);
    }
    let cause = if outline::top_level(&answer).contains('=') {
        "the judge checks an argument too, which is not supported; leave only the returned value"
    } else if outline::is_prose(&answer) || outline::without_strings(&answer).contains('#') {
        "write the result as a literal; nodes other than a plain list's or tree's are not supported"
    } else {
        return cell::read(&answer);
    };
    Err(cell::complain(answer.trim(), cause))
}
