//! Reads one value of compact JSON as a Rust type: a function's argument, or a helper's literal.

pub struct Reader<'a> {
    rest: &'a str,
    /// What a message calls the value that is being read.
    name: String,
    /// The index in each list that is open.
    pub place: Vec<usize>,
    /// Ends the program with a message.
    blame: fn(&str) -> !,
}

impl<'a> Reader<'a> {
    pub fn new(json: &'a str, name: String, blame: fn(&str) -> !) -> Self {
        Reader { rest: json, name, place: Vec::new(), blame }
    }

    pub fn is_at(&self, text: &str) -> bool {
        self.rest.starts_with(text)
    }

    pub fn take(&mut self, text: &str) -> bool {
        let is_there = self.is_at(text);
        if is_there {
            self.rest = &self.rest[text.len()..];
        }
        is_there
    }

    pub fn refuse(&self, cause: &str) -> ! {
        let mut place = self.name.clone();
        if !self.place.is_empty() {
            place += " at ";
        }
        for index in &self.place {
            place += &format!("[{index}]");
        }
        (self.blame)(&format!("{place}: {cause}"))
    }

    pub fn expected(&self, wanted: &str) -> ! {
        let found = match self.rest.as_bytes().first() {
            Some(b'[') => "a list",
            Some(b'{') => "an object",
            Some(b'"') => "a string",
            _ => self.word(),
        };
        self.refuse(&format!("expected {wanted}, found {found:.40}"))
    }

    fn word(&self) -> &'a str {
        let end = self.rest.bytes().position(|byte| matches!(byte, b',' | b']'));
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    /// The character that a backslash, already taken, stands for.
    fn escape(&mut self) -> char {
        let length = if self.is_at("u") { 5 } else { 1 };
        let (escape, rest) = self.rest.split_at(length);
        self.rest = rest;
        match escape {
            "n" => '\n',
            "r" => '\r',
            "t" => '\t',
            "\"" => '"',
            "\\" => '\\',
            _ => char::from(u8::from_str_radix(&escape[1..], 16).expect("a \\u00XX escape")),
        }
    }
}

pub trait Argument {
    fn read(reader: &mut Reader) -> Self;
}

macro_rules! read_by_parsing {
    ($($Type:ty),*) => {$(
        impl Argument for $Type {
            fn read(reader: &mut Reader) -> Self {
                let word = reader.word();
                let Ok(value) = word.parse() else { reader.expected(stringify!($Type)) };
                reader.rest = &reader.rest[word.len()..];
                value
            }
        }
    )*};
}
read_by_parsing!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, bool);

impl Argument for String {
    fn read(reader: &mut Reader) -> Self {
        if !reader.take("\"") {
            reader.expected("a string");
        }
        let mut text = String::new();
        loop {
            let end = reader.rest.bytes().position(|byte| matches!(byte, b'"' | b'\\'));
            let (plain, rest) = reader.rest.split_at(end.expect("the string is closed"));
            text += plain;
            reader.rest = &rest[1..];
            if rest.starts_with('"') {
                return text;
            }
            text.push(reader.escape());
        }
    }
}

impl Argument for char {
    fn read(reader: &mut Reader) -> Self {
        let Ok(letter) = String::read(reader).parse() else {
            reader.refuse("expected one character, found a string of another length")
        };
        letter
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(reader: &mut Reader) -> Self {
        if !reader.take("[") {
            reader.expected("a list");
        }
        let mut list = Vec::new();
        while !reader.take("]") {
            reader.place.push(list.len());
            list.push(T::read(reader));
            reader.place.pop();
            reader.take(",");
        }
        list
    }
}

impl<T: Argument> Argument for Option<T> {
    fn read(reader: &mut Reader) -> Self {
        if reader.take("null") {
            return None;
        }
        Some(T::read(reader))
    }
}

// What is lent to the function is leaked, since the result may borrow from it.

impl<T: Argument> Argument for &mut T {
    fn read(reader: &mut Reader) -> Self {
        Box::leak(Box::new(T::read(reader)))
    }
}

impl<T: Argument> Argument for &T {
    fn read(reader: &mut Reader) -> Self {
        Box::leak(Box::new(T::read(reader)))
    }
}

impl<T: Argument> Argument for &[T] {
    fn read(reader: &mut Reader) -> Self {
        Vec::read(reader).leak()
    }
}

impl Argument for &str {
    fn read(reader: &mut Reader) -> Self {
        Box::leak(String::read(reader).into_boxed_str())
    }
}
