// The `main` of a function problem: reads the arguments, calls the function, writes its result.
// The arguments are on standard input. Given files instead, it makes a call for each.
// The function is called with stand-ins that convert to any type, so the compiler finds each parameter's.
#pragma once
#include <utility>

#include "values.hpp"

// <unistd.h> would clash with a solution's own `link`, `pipe` or `read`.
extern "C" int dup2(int, int);

namespace function_driver {

constexpr std::size_t MOST_PARAMETERS = 10;
constexpr int RESULT_DESCRIPTOR = 9;

// Sends what the solution prints to standard error, from before its globals are made.
__attribute__((constructor(101))) static void divert_printing() {
    dup2(1, RESULT_DESCRIPTOR);
    dup2(2, 1);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

using Lines = std::vector<const char*>;

// Writes the first argument as it is after the call.
inline void (*write_first_argument)(std::string&);

// Each type has a variable of its own for each position, which the function may borrow and change.
template <std::size_t POSITION>
struct Argument {
    const char* line;

    template <class T>
    operator T&() const {
        using Value = std::remove_const_t<T>;
        Reader reader{line, POSITION + 1, {}};
        static Value* value = nullptr;
        delete value;
        value = new Value(Json<Value>::read(reader));
        if constexpr (POSITION == 0) {
            write_first_argument = [](std::string& json) { Json<Value>::write(*value, json); };
        }
        return *value;
    }
};

// A function that the judge might call.
struct Candidate {
    const char* name;
    std::size_t parameters;
    std::string (*call)(const Lines&);
};

inline std::vector<Candidate> candidates;
inline const char* first_name;

template <class Function, std::size_t... POSITIONS>
std::string call(Function function, const Lines& lines) {
    using Result = std::decay_t<std::invoke_result_t<Function, Argument<POSITIONS>...>>;
    std::string json;
    if constexpr (std::is_void_v<Result>) {
        function(Argument<POSITIONS>{lines[POSITIONS]}...);
        write_first_argument(json);
    } else {
        Json<Result>::write(function(Argument<POSITIONS>{lines[POSITIONS]}...), json);
    }
    return json;
}

// Offers the function with each number of arguments that it accepts, from this many up.
template <class Function, std::size_t... POSITIONS>
void offer_from(const char* name, Function function, std::index_sequence<POSITIONS...>) {
    constexpr std::size_t count = sizeof...(POSITIONS);
    if constexpr (std::is_invocable_v<Function, Argument<POSITIONS>...>) {
        static Function kept = function;
        auto call_kept = [](const Lines& lines) { return call<Function, POSITIONS...>(kept, lines); };
        candidates.push_back({name, count, call_kept});
    }
    if constexpr (count < MOST_PARAMETERS) offer_from(name, function, std::make_index_sequence<count + 1>());
}

template <class Function>
void offer(const char* name, Function function) {
    if (!first_name) first_name = name;
    offer_from(name, function, std::make_index_sequence<1>());
}

[[noreturn]] inline void refuse_count(std::size_t lines) {
    begin_argument_error();
    if (candidates.empty()) {
        std::fprintf(stderr, "`%s` must be public, take 1 to %zu arguments", first_name, MOST_PARAMETERS);
        end_argument_error(" by value or by `&`, and have no overload that takes as many");
    }
    const Candidate& first = candidates[0];
    const char* noun = first.parameters == 1 ? "argument" : "arguments";
    std::fprintf(stderr, "`%s` takes %zu %s, but the case has %zu", first.name, first.parameters, noun, lines);
    end_argument_error();
}

inline const Candidate& choose(std::size_t lines) {
    const Candidate* chosen = nullptr;
    for (const Candidate& candidate : candidates) {
        if (candidate.parameters != lines) continue;
        if (chosen) {
            begin_argument_error();
            std::fprintf(stderr, "it could be `%s` or `%s`", chosen->name, candidate.name);
            end_argument_error(": add `- function: NAME` to the header");
        }
        chosen = &candidate;
    }
    if (!chosen) refuse_count(lines);
    return *chosen;
}

inline std::string read_all(std::FILE* file) {
    std::string input;
    char chunk[1 << 14];
    while (std::size_t length = std::fread(chunk, 1, sizeof chunk, file)) input.append(chunk, length);
    return input;
}

inline void answer(std::FILE* file, std::FILE* output) {
    std::string input = read_all(file);
    Lines lines;
    for (std::size_t start = 0; start < input.size(); start = input.find('\n', start) + 1) {
        lines.push_back(input.c_str() + start);
    }
    std::string json = choose(lines.size()).call(lines);
    json += '\n';
    std::fwrite(json.data(), 1, json.size(), output);
    std::fflush(output);
}

inline void run(int count, char** words) {
    std::FILE* output = fdopen(RESULT_DESCRIPTOR, "w");
    if (count == 1) answer(stdin, output);
    for (int index = 1; index < count; index++) {
        std::FILE* file = std::fopen(words[index], "r");
        answer(file, output);
        std::fclose(file);
    }
}

}  // namespace function_driver
