#include "document/document.h"

#include <algorithm>
#include <array>
#include <utility>

#include "document/boxes.h"
#include "document/commented.h"
#include "document/directives.h"
#include "document/docx.h"
#include "document/html.h"
#include "document/line_edits.h"
#include "document/listings.h"
#include "document/markdown.h"
#include "document/pasted_text.h"
#include "document/prose.h"
#include "document/scripts.h"
#include "document/wikitext.h"
#include "latex/latex.h"
#include "text/limits.h"
#include "text/line_reader.h"

namespace nlpt {
namespace {

// By the bytes that a file starts with.
constexpr auto kUnreadFormats = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"%PDF-",
     "this is a PDF: copy the listing and paste it into a text file, or run 'pdftotext -layout' "
     "and keep the listing's lines; then check their indentation. The paper's LaTeX source can "
     "be given as it is"},
    {"\xD0\xCF\x11\xE0",
     "this is an old Word file (.doc), or one with a password: save it as .docx "
     "without a password, or as plain text"},
    {"{\\rtf", "this is rich text (.rtf): save it as .docx or as plain text"},
    {"\x89PNG", "this is a picture: type its pseudocode into a text file"},
    {"\xFF\xD8\xFF", "this is a picture: type its pseudocode into a text file"},
});

// Past this, the prose is an article's, and would bury the program in comments.
constexpr std::size_t kMostProseLines = 30;
constexpr std::size_t kProseLineBytes = 100;  // A longer line counts as several.

struct Passages {
  std::vector<Passage> all;
  bool may_have_prose = false;  // Otherwise it is pseudocode from end to end.
};

// Puts what a reader made of a passage in its place.
void add_parts(const Passage& whole, std::vector<Passage> parts, std::vector<Passage>& passages) {
  const bool has_listing = std::ranges::count(parts, Passage::Kind::listing, &Passage::kind) > 0;
  for (Passage& part : parts) {
    if (!has_listing) part.kind = whole.kind;
    if (part.language.empty()) part.language = whole.language;
    passages.push_back(std::move(part));
  }
}

std::vector<PlainLine> read_plain_lines(std::string_view bytes, const std::string& file) {
  // A page may be all on one line, so the limit waits until the markup is off.
  LineReader reader = LineReader::of_text(file, bytes, kMaxDocumentBytes);
  std::vector<PlainLine> lines;
  while (auto text = reader.next()) {
    add_broken_line({std::move(*text), reader.place().line}, lines);
    check_document_length(lines.size(), reader.place());
  }
  return lines;
}

// By every markup that goes line by line.
std::vector<Passage> split_at_blocks(std::vector<PlainLine> lines, Document& document) {
  if (!has_wikitext(lines)) uncover_commented_listing(lines, document);
  std::vector<Passage> passages;
  for (Passage& fenced : split_at_fences(std::move(lines), document)) {
    for (Passage& passage : split_at_directives(std::move(fenced))) {
      if (has_wikitext(passage.lines)) {
        add_parts(passage, read_wikitext(std::move(passage.lines)), passages);
      } else {
        passages.push_back(std::move(passage));
      }
    }
  }
  return passages;
}

Passages read_markup(std::string_view bytes, Document& document) {
  if (bytes.starts_with("PK\x03\x04")) return {read_docx(bytes, document.file), true};
  Passages read;
  for (Passage& passage : split_at_blocks(read_plain_lines(bytes, document.file), document)) {
    const bool shows_html = passage.language == "html" || passage.language == "xml";
    if (auto html = shows_html ? std::nullopt : read_html(passage.lines, document.file)) {
      read.may_have_prose |= html->has_blocks;
      add_parts(passage, std::move(html->passages), read.all);
    } else {
      read.all.push_back(std::move(passage));
    }
  }
  return read;
}

std::vector<Passage> read_typesetting(std::vector<Passage> passages, Document& document) {
  std::vector<Passage> read;
  for (Passage& passage : passages) {
    if (!has_latex(passage.lines)) {
      read.push_back(std::move(passage));
      continue;
    }
    std::vector<Passage> parts = read_latex(passage.lines, document.file, document.warnings);
    for (Passage& part : parts) part.is_typeset = true;
    add_parts(passage, std::move(parts), read);
  }
  return read;
}

void clean_lines(Passage& passage, const std::string& file) {
  if (!passage.is_typeset || passage.kind != Passage::Kind::listing) {
    if (passage.kind == Passage::Kind::unmarked) strip_quotation_marks(passage.lines);
    read_inline_math(passage.lines, file);
    std::ranges::for_each(passage.lines, strip_inline_marks);
  }
  std::ranges::for_each(passage.lines, mend_characters);
  strip_boxes(passage.lines);
}

void add_lines(std::vector<Passage> passages, Document& document) {
  std::size_t prose = 0;
  for (const Passage& passage : passages) {
    if (passage.kind != Passage::Kind::prose) continue;
    for (const PlainLine& line : passage.lines)
      prose += is_blank(line) ? 0 : 1 + line.text.size() / kProseLineBytes;
  }
  for (Passage& passage : passages) {
    const bool is_prose = passage.kind == Passage::Kind::prose;
    if (passage.lines.empty() || (is_prose && prose > kMostProseLines)) continue;
    document.is_typeset |= passage.is_typeset && !is_prose;
    for (PlainLine& line : passage.lines) {
      if (!is_prose) check_line_length(line.text, {document.file, line.number});
      document.lines.push_back({std::move(line), is_prose});
    }
    document.lines.back().ends_passage = &passage != &passages.back();
  }
}

}  // namespace

std::string document_bytes(const std::filesystem::path& path) {
  const std::string name = path == "-" ? "<stdin>" : path;
  const Descriptor file = open_input(path);
  std::string bytes;
  std::array<char, 1 << 14> block;
  while (bytes.size() <= kMaxDocumentBytes) {
    const std::size_t count = read_some(file.get(), block, name);
    if (count == 0) break;
    bytes.append(block.data(), count);
  }
  return bytes;
}

Document read_document(const std::filesystem::path& path, std::size_t listing,
                       std::string_view called) {
  return read_document(path == "-" ? "<stdin>" : path, document_bytes(path), listing, called);
}

Document read_document(std::string name, std::string_view bytes, std::size_t listing,
                       std::string_view called) {
  Document document{std::move(name)};
  for (const auto& [signature, advice] : kUnreadFormats) {
    if (bytes.starts_with(signature)) throw Error({document.file}, advice);
  }
  check_document_size(bytes.size(), {document.file});
  auto [passages, may_have_prose] = read_markup(bytes, document);
  passages = read_typesetting(std::move(passages), document);
  for (Passage& passage : passages) {
    clean_lines(passage, document.file);
    may_have_prose = may_have_prose || passage.kind == Passage::Kind::listing ||
                     is_markdown_page(passage.lines, document.file);
  }
  spell_scripts(passages);
  if (may_have_prose) {
    passages = choose_program(std::move(passages), listing, called, document);
  } else if (listing > 1) {
    throw Error({document.file},
                "there is no listing " + std::to_string(listing) + ": the file has only one");
  }
  add_lines(std::move(passages), document);
  return document;
}

}  // namespace nlpt
