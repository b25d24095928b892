//! The `main` of a function problem: reads the arguments, calls the function, writes its result.
//! The arguments are on standard input. Given files instead, it makes a call for each.
//! Traits find the types, from the function alone.

#[path = "arguments.rs"]
mod arguments;
#[path = "literal.rs"]
mod literal;
#[path = "nodes.rs"]
pub mod nodes;

use arguments::{Argument, Reader};
use literal::{literal, Literal};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;

const OUT_OF_SCOPE: &str = "is out of scope: add a `main` that reads a case and calls the function";

/// Takes the arguments' lines, and gives the result as JSON.
type Call = Box<dyn Fn(&mut Arguments) -> String>;

/// The referee has made them compact JSON, one a line.
struct Arguments<'a>(std::iter::Enumerate<std::str::Lines<'a>>);

impl Arguments<'_> {
    fn next<T: Argument>(&mut self) -> T {
        let (index, json) = self.0.next().expect("the lines were counted");
        T::read(&mut Reader::new(json, format!("argument {}", index + 1), argument_error))
    }
}

/// A function that the judge might call.
pub struct Candidate {
    name: &'static str,
    parameters: usize,
    call: Call,
}

pub fn run(functions: &[Result<Candidate, &str>]) {
    let mut output = divert_printing();
    let files: Vec<String> = std::env::args().skip(1).collect();
    if files.is_empty() {
        answer(functions, io::stdin(), &mut output);
    }
    for file in files {
        answer(functions, File::open(file).expect("the referee wrote it"), &mut output);
    }
}

fn answer(functions: &[Result<Candidate, &str>], input: impl io::Read, output: &mut File) {
    let input = io::read_to_string(input).expect("the arguments are UTF-8");
    let candidate = choose(functions, input.lines().count());
    let mut result = (candidate.call)(&mut Arguments(input.lines().enumerate()));
    result.push('\n');
    output.write_all(result.as_bytes()).expect("the result can be written");
}

/// The result is never dropped, which for a long linked list would take a stack frame a node.
fn to_json(result: impl Literal) -> String {
    literal(&*std::mem::ManuallyDrop::new(result))
}

fn argument_error(cause: &str) -> ! {
    eprintln!("cannot call the function: {cause}");
    std::process::exit(97)
}

fn choose<'a>(functions: &'a [Result<Candidate, &str>], lines: usize) -> &'a Candidate {
    let fitting: Vec<&Candidate> =
        functions.iter().flatten().filter(|candidate| candidate.parameters == lines).collect();
    match (&fitting[..], &functions[0]) {
        ([only], _) => only,
        ([first, second, ..], _) => argument_error(&format!(
            "it could be `{}` or `{}`: add `- function: NAME` to the header",
            first.name, second.name
        )),
        ([], Ok(Candidate { name, parameters, .. })) => {
            let noun = if *parameters == 1 { "argument" } else { "arguments" };
            argument_error(&format!("`{name}` takes {parameters} {noun}, but the case has {lines}"))
        }
        ([], Err(name)) => {
            argument_error(&format!("a type that `{name}` takes or returns {OUT_OF_SCOPE}"))
        }
    }
}

// Edition 2024 demands `unsafe extern`, which Rust 1.70 refuses. Only in 2024 is `_` an `expr`.
macro_rules! declare_dup2 {
    ($in_2024:expr) => {
        unsafe extern "C" {
            fn dup2(from: i32, to: i32) -> i32;
        }
    };
    (_) => {
        extern "C" {
            fn dup2(from: i32, to: i32) -> i32;
        }
    };
}
declare_dup2!(_);

/// Sends what the function prints to standard error, and returns the real standard output.
fn divert_printing() -> File {
    let output = io::stdout().as_fd().try_clone_to_owned().expect("standard output is open");
    // SAFETY: both descriptors are open, and stay so.
    unsafe { dup2(2, 1) };
    File::from(output)
}

/// `Function(f).candidate(name)` is `Supported`'s if every type fits. Otherwise the compiler goes
/// on to try a reference, and finds `Unsupported`'s: a plain message in place of a trait error.
pub struct Function<F>(pub F);

pub trait Supported<Signature> {
    fn candidate(self, name: &'static str) -> Result<Candidate, &'static str>;
}

pub trait Unsupported {
    fn candidate(self, name: &'static str) -> Result<Candidate, &'static str>;
}

impl<F> Unsupported for &Function<F> {
    fn candidate(self, name: &'static str) -> Result<Candidate, &'static str> {
        Err(name)
    }
}

/// Marks the signature of a function whose answer is its changed first argument.
pub struct InPlace<Parameters>(Parameters);

macro_rules! support {
    ($parameters:literal: $($Rest:ident)*) => {
        impl<F, R, A, $($Rest),*> Supported<(R, A, $($Rest),*)> for Function<F>
        where
            F: Fn(A, $($Rest),*) -> R + 'static,
            R: Literal,
            A: Argument,
            $($Rest: Argument),*
        {
            fn candidate(self, name: &'static str) -> Result<Candidate, &'static str> {
                let call = move |arguments: &mut Arguments| {
                    to_json(self.0(arguments.next(), $(arguments.next::<$Rest>()),*))
                };
                Ok(Candidate { name, parameters: $parameters, call: Box::new(call) })
            }
        }

        impl<F, A, $($Rest),*> Supported<InPlace<(A, $($Rest),*)>> for Function<F>
        where
            F: Fn(&mut A, $($Rest),*) + 'static,
            A: Argument + Literal,
            $($Rest: Argument),*
        {
            fn candidate(self, name: &'static str) -> Result<Candidate, &'static str> {
                let call = move |arguments: &mut Arguments| {
                    let mut first = arguments.next();
                    self.0(&mut first, $(arguments.next::<$Rest>()),*);
                    to_json(first)
                };
                Ok(Candidate { name, parameters: $parameters, call: Box::new(call) })
            }
        }
    };
}

support!(1:);
support!(2: B);
support!(3: B C);
support!(4: B C D);
support!(5: B C D E);
support!(6: B C D E G);
support!(7: B C D E G H);
support!(8: B C D E G H I);
support!(9: B C D E G H I J);
support!(10: B C D E G H I J K);
