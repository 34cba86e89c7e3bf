#include "maker/editor_files.hpp"

#include "maker/compiler.hpp"
#include "system/json.hpp"
#include "system/places.hpp"
#include "system/text.hpp"

namespace ennichi {
namespace {

constexpr std::string_view kept_by_us = "Ennichi keeps this file up to date. To change it, first delete this line.";

void keep_up(const fs::path& file, std::string_view comment_mark, const std::string& body) {
    const std::string text = fmt::format("{} {}\n{}\n", comment_mark, kept_by_us, body);
    const std::string old = fs::exists(file) ? read_file(file, megabyte) : std::string(kept_by_us);
    if (old != text && old.find(kept_by_us) != std::string::npos) write_file(file, text);
}

std::string quoted_list(const std::vector<std::string>& items) {
    std::vector<std::string> all;
    all.reserve(items.size());
    for (const std::string& item : items) all.push_back(Json(item).line());
    return '[' + listed(all) + ']';
}

}  // namespace

void write_editor_files(const fs::path& project) {
    const std::string sdk = slashed(sdk_folder()), here = slashed(fs::absolute(project).lexically_normal());
    // With no compiler named, VS Code looks for the machine's own.
    const fs::path own_compiler = program_folder() / "compiler" / "bin" / "g++.exe";
    const std::string compiler =
        fs::exists(own_compiler) ? fmt::format("\n    \"compilerPath\": {},", Json(slashed(own_compiler)).line()) : "";
    keep_up(project / ".vscode" / "c_cpp_properties.json", "//",
            fmt::format(
                R"({{
  "version": 4,
  "configurations": [{{
    "name": "Ennichi",{}
    "cppStandard": "gnu++20",
    "includePath": {}
  }}]
}})",
                compiler,
                quoted_list({"${workspaceFolder}", "${workspaceFolder}/src", sdk + "/include", sdk + "/third-party"})));
    keep_up(project / ".clangd", "#",
            "CompileFlags:\n  Add: " + quoted_list({"-std=gnu++20", "-I" + here, "-I" + here + "/src",
                                                    "-I" + sdk + "/include", "-isystem" + sdk + "/third-party"}));
}

}  // namespace ennichi
