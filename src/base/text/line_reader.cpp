#include "text/line_reader.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unicode/ucnv.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <new>

namespace nlpt {

// Bytes to UTF-8, a block at a time. The encoding is the byte-order mark's, else UTF-8.
class LineReader::Decoder {
 public:
  explicit Decoder(Descriptor file) : file_(std::move(file)) {}
  explicit Decoder(std::string_view bytes) : bytes_(bytes) {}

  // Appends to `text`; false when there is no more, or failed().
  bool decode_more(std::string& text, const std::string& name) {
    if (ended_ || failed_) return false;
    if (file_) read_block(name);
    ended_ = !file_ || bytes_.empty();
    UErrorCode status = U_ZERO_ERROR;
    const char* source = bytes_.data();
    const bool first = from_.isNull();
    if (first) {
      int32_t mark = 0;
      const char* encoding = ucnv_detectUnicodeSignature(source, bytes_.size(), &mark, &status);
      source += mark;
      from_.adoptInstead(ucnv_open(encoding != nullptr ? encoding : "UTF-8", &status));
      to_.adoptInstead(ucnv_open("UTF-8", &status));
      ucnv_setToUCallBack(from_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                          &status);
    }
    const std::size_t old_size = text.size();
    // A byte gives three at most, and a character may be left over from the block before.
    text.resize(old_size + 3 * bytes_.size() + 8);
    char* target = text.data() + old_size;
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, text.data() + text.size(), &source,
                   bytes_.data() + bytes_.size(), pivot_.data(), &pivot_source_, &pivot_target_,
                   pivot_.data() + pivot_.size(), first, ended_, &status);
    text.resize(target - text.data());
    if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
    failed_ = U_FAILURE(status);
    return true;
  }

  bool failed() const { return failed_; }

  bool would_wait() const {
    pollfd request{file_.get(), POLLIN, 0};
    return file_ && !ended_ && poll(&request, 1, 0) == 0;
  }

 private:
  void read_block(const std::string& name) {
    bytes_.resize(1 << 16);
    bytes_.resize(read_some(file_.get(), bytes_, name));
  }

  Descriptor file_;
  std::string bytes_;
  icu::LocalUConverterPointer from_, to_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_source_ = pivot_.data();
  UChar* pivot_target_ = pivot_.data();
  bool ended_ = false;
  bool failed_ = false;
};

Descriptor open_input(const std::filesystem::path& path) {
  Descriptor file(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw system_error(path, "cannot open");
  return file;
}

namespace {

bool ends_line(char c) { return c == '\n' || c == '\r'; }

}  // namespace

LineReader::LineReader(std::string name, std::unique_ptr<Decoder> decoder,
                       std::size_t max_characters)
    : place_{std::move(name)}, decoder_(std::move(decoder)), max_characters_(max_characters) {}

LineReader::LineReader(const std::filesystem::path& path, std::size_t max_characters)
    : LineReader(path == "-" ? "<stdin>" : path, std::make_unique<Decoder>(open_input(path)),
                 max_characters) {}

LineReader LineReader::of_text(std::string name, std::string_view bytes,
                               std::size_t max_characters) {
  return {std::move(name), std::make_unique<Decoder>(bytes), max_characters};
}

LineReader::LineReader(LineReader&&) noexcept = default;
LineReader::~LineReader() = default;

std::optional<std::string> LineReader::next() {
  while (true) {
    if (after_carriage_return_ && start_ < text_.size()) {
      start_ += text_[start_] == '\n' ? 1 : 0;
      after_carriage_return_ = false;
    }
    const auto end = std::find_if(text_.begin() + start_, text_.end(), ends_line);
    std::string line(text_.begin() + start_, end);
    refuse_if_unfit(line);
    if (end != text_.end()) {
      after_carriage_return_ = *end == '\r';
      start_ += line.size() + 1;
      ++place_.line;
      return line;
    }
    text_ = line;
    start_ = 0;
    if (decoder_->decode_more(text_, place_.file)) continue;
    if (decoder_->failed()) {
      throw Error({place_.file, place_.line + 1},
                  "not UTF-8 text: the file is binary, or needs saving as UTF-8");
    }
    if (line.empty() && place_.line == 0) throw Error(place_, "the file is empty");
    if (line.empty()) return std::nullopt;
    text_.clear();
    ++place_.line;
    return line;
  }
}

bool LineReader::would_wait() const {
  const bool skip = after_carriage_return_ && start_ < text_.size() && text_[start_] == '\n';
  return std::none_of(text_.begin() + start_ + (skip ? 1 : 0), text_.end(), ends_line) &&
         decoder_->would_wait();
}

void LineReader::refuse_if_unfit(std::string_view line) const {
  const auto control = std::ranges::find_if(
      line, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\f' && c != '\v'; });
  if (control != line.end()) {
    throw Error({place_.file, place_.line + 1},
                fmt::format("not text: the file is binary (it holds byte {:#04x})", int{*control}));
  }
  if (line.size() > max_characters_)
    check_line_length(line, {place_.file, place_.line + 1}, max_characters_);
}

}  // namespace nlpt
