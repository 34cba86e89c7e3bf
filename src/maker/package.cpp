#include "maker/package.hpp"

#include "system/error.hpp"
#include "system/handle.hpp"

#include <zip.h>

#include <algorithm>

namespace ennichi {
namespace {

using Archive = Handle<zip_t, zip_discard>;

/// A zip keeps a Unix mode in the upper half of its attributes.
constexpr std::uint32_t kind_bits = 0170000U << 16U, link_kind = 0120000U << 16U, file_kind = 0100000U << 16U;

std::string_view last_part(std::string_view name) { return name.substr(name.rfind('/') + 1); }

bool is_packed(const std::string& name) {
    if (is_stray(name)) return false;
    const std::string top = lower_case(top_of(name));
    return may_be_sdk_copy(name) || top == "game.json" || top == "src" || top == "assets" || top == "courses" ||
           top == "proofs" || is_source(top) || top.starts_with("readme") || is_notice(top);
}

Archive open_zip(const fs::path& file, int flags) {
    int code = 0;
    Archive archive(zip_open(utf8(file).c_str(), flags, &code));
    if (archive) return archive;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const Handle<zip_error_t, zip_error_fini> owned(&error);
    throw Error("cannot be opened as a zip: {}", zip_error_strerror(&error));
}

/// An absolute path, one with a drive letter, or one that goes through "..".
bool leads_outside(const std::string& name) {
    return name.starts_with('/') || name.find(':') == 1 || ('/' + name + '/').find("/../") != std::string::npos;
}

struct Entry {
    zip_uint64_t index, size;
};

/// Japanese Windows writes names in Shift-JIS, and a Mac writes decomposed UTF-8. Neither says so in the zip.
std::string plain_name(std::string_view stored) {
    return replaced(is_utf8(stored) ? composed(stored) : from_shift_jis(stored), "\\", "/");
}

/// Looks at every entry, packed or not, and unpacks none.
std::map<std::string, Entry> safe_entries(zip_t* archive) {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    std::map<std::string, Entry> entries;
    std::size_t room = largest_package;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        std::uint32_t attributes = 0;
        if (zip_stat_index(archive, index, ZIP_FL_ENC_RAW, &stat) != 0 ||
            zip_file_get_external_attributes(archive, index, 0, nullptr, &attributes) != 0)
            throw Error("is damaged: {}", zip_strerror(archive));
        std::string name = plain_name(stat.name);
        if (leads_outside(name)) throw Error("{:.200} leads out of the package; make it with `ennichi pack`", name);
        if ((attributes & kind_bits) == link_kind) throw Error("{:.200} is a link; put the file itself there", name);
        if (stat.size > room || entries.size() >= most_package_files)
            throw Error("unpacks past the limit of {} MB and {} files; make it with `ennichi pack`, which leaves out "
                        "build folders",
                        largest_package / megabyte, most_package_files);
        room -= stat.size;
        while (name.starts_with("./")) name.erase(0, 2);
        const bool is_folder = name.empty() || name.ends_with('/');
        if (is_folder || is_stray(name)) continue;
        if (entries.contains(name)) throw Error("holds {:.200} twice; make it with `ennichi pack`", name);
        entries[name] = {index, stat.size};
    }
    return entries;
}

/// The folders around the game, such as "my-game/". A zip made by hand often has one or two.
std::string wrapping_of(const std::map<std::string, Entry>& entries) {
    std::multimap<std::ptrdiff_t, std::string> by_depth;
    for (const auto& [name, entry] : entries)
        if (lower_case(std::string(last_part(name))) == "game.json")
            by_depth.emplace(std::ranges::count(name, '/'), name.substr(0, name.rfind('/') + 1));
    if (by_depth.empty()) throw Error("holds no game.json; zip the game's whole folder");
    if (by_depth.count(by_depth.begin()->first) > 1) throw Error("holds more than one game; make a zip for each");
    return by_depth.begin()->second;
}

std::string unpack(zip_t* archive, const std::string& name, Entry entry) {
    const Handle<zip_file_t, zip_fclose> opened(zip_fopen_index(archive, entry.index, 0));
    if (!opened) throw Error("{} cannot be unpacked: {}", name, zip_strerror(archive));
    // Reading on to the end makes the library test the checksum, and catches an entry longer than it claims.
    std::string bytes(entry.size, '\0');
    char beyond = 0;
    if (zip_fread(opened.get(), bytes.data(), entry.size) != std::ssize(bytes) ||
        zip_fread(opened.get(), &beyond, 1) != 0)
        throw Error("{} is damaged; ask for the zip again", name);
    return bytes;
}

/// Writes a zip whole or not at all.
class ZipWriter {
public:
    explicit ZipWriter(const fs::path& file) : file_(fs::absolute(file)) {}

    [[nodiscard]] zip_t* archive() const { return archive_.get(); }

    void add(const std::string& name, zip_source_t* source, bool is_program) {
        constexpr std::uint16_t first_of_1980 = (1U << 5U) | 1U;  // A DOS date: month 1 and day 1 of its first year.
        constexpr std::array compressed{".jpg", ".jpeg", ".jfif", ".png", ".webp",       ".gif",
                                        ".ogg", ".opus", ".mp3",  ".zip", ".baked-large"};
        const bool is_compressed = std::ranges::count(compressed, ending_of(name)) > 0;
        const zip_int64_t index =
            source != nullptr ? zip_file_add(archive(), name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
        const std::uint32_t mode = is_program ? 0755 : 0644;
        expect(index >= 0 && zip_file_set_dostime(archive(), index, 0, first_of_1980, 0) == 0 &&
               zip_set_file_compression(archive(), index, is_compressed ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 6) == 0 &&
               zip_file_set_external_attributes(archive(), index, 0, ZIP_OPSYS_UNIX, file_kind | mode << 16U) == 0);
    }

    void finish() {
        expect(zip_close(archive()) == 0);
        std::ignore = archive_.release();  // Closing has freed it.
        move_durably(scratch_.path / "zip", file_);
    }

private:
    void expect(bool done) const {
        if (!done) throw Error("{}: cannot be written: {}", utf8(file_), zip_strerror(archive()));
    }

    fs::path file_;
    ScratchFolder scratch_{file_.parent_path()};
    Archive archive_ = open_zip(scratch_.path / "zip", ZIP_CREATE);
};

}  // namespace

bool may_be_sdk_copy(std::string_view name) {
    return name.ends_with(".hpp") && last_part(name.substr(0, name.rfind('/'))) == "ennichi";
}

std::vector<std::string> package_names(const fs::path& folder) {
    std::vector<std::string> names = names_in(folder);
    std::erase_if(names, [](const std::string& name) { return !is_packed(name); });
    return names;
}

Files read_package(const fs::path& folder, Findings& findings, const std::function<bool(const std::string&)>& is_read) {
    if (!fs::is_directory(folder)) throw Error("{}: there is no such folder; `ennichi new` makes one", utf8(folder));
    std::multimap<std::uintmax_t, std::string> by_size;
    for (const std::string& name : package_names(folder)) {
        if (fs::is_regular_file(fs::symlink_status(folder / path_of(name))))
            by_size.emplace(fs::file_size(folder / path_of(name)), name);
        else
            findings.add("outside", {name},
                         {"it is a link, so what it holds lies outside the folder\nput a copy in its place",
                          "リンクなので、中身がフォルダの外にあります\nコピーに置きかえてください"});
    }
    Files files;
    std::size_t room = largest_package;
    for (const auto& [size, name] : by_size) {
        if (size > room || files.size() == most_package_files) {
            findings.add("size", {by_size.rbegin()->second},
                         {"the package is past the limit of {} MB and {} files, and this is its largest\n"
                          "shrink or remove it; MP3 is smaller than WAV, and JPEG than PNG",
                          "パッケージが上限（{} MB、{} ファイル）を超えています。いちばん大きいのはこのファイルです\n"
                          "小さくするか、消してください。WAV より MP3、PNG より JPEG のほうが小さくなります"},
                         largest_package / megabyte, most_package_files);
            break;
        }
        room -= size;
        std::string bytes = !is_read || is_read(name) ? read_file(folder / path_of(name), largest_package) : "";
        if (!files.emplace(composed(name), std::move(bytes)).second)
            findings.add("name", {composed(name)},
                         {"two files have this name, spelt with different dakuten or accents\ndelete one of them",
                          "濁点の書き方だけが違う、同じ名前のファイルが 2 つあります\nどちらかを消してください"});
    }
    return files;
}

Files read_zipped_package(const fs::path& file) {
    const Archive archive = open_zip(file, ZIP_RDONLY);
    const std::map<std::string, Entry> entries = safe_entries(archive.get());
    const std::string wrapping = wrapping_of(entries);
    Files files;
    for (const auto& [name, entry] : entries)
        if (name.starts_with(wrapping) && is_packed(name.substr(wrapping.size())))
            files[name.substr(wrapping.size())] = unpack(archive.get(), name, entry);
    return files;
}

void write_files(const fs::path& folder, const Files& files) {
    for (const auto& [name, bytes] : files) write_file(folder / path_of(name), bytes);
}

void write_zip(const fs::path& file, const Files& files) {
    ZipWriter zip(file);
    for (const auto& [name, bytes] : files)
        zip.add(name, zip_source_buffer(zip.archive(), bytes.data(), bytes.size(), 0), false);
    zip.finish();
}

void zip_files(const fs::path& file, const std::map<std::string, fs::path>& files) {
    ZipWriter zip(file);
    for (const auto& [name, path] : files) {
        const bool is_program = (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
        zip.add(name, zip_source_file(zip.archive(), utf8(path).c_str(), 0, -1), is_program);
    }
    zip.finish();
}

}  // namespace ennichi
