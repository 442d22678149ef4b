#include "document/docx.h"

#include <charconv>
#include <cstdint>
#include <utility>

#include "document/archive.h"
#include "document/docx_equation.h"
#include "document/docx_styles.h"
#include "document/line_edits.h"
#include "document/pasted_text.h"
#include "document/scripts.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

bool is_switched_on(pugi::xml_node property) {
  return property && !is_one_of(property.attribute("val").value(), {"0", "false", "off"});
}

// A deletion, or the second way of showing something.
bool is_unseen(pugi::xml_node node) {
  return is_one_of(node.name(), {"del", "moveFrom", "Fallback", "pPr", "sdtPr"}) ||
         node.child("trPr").child("del");
}

class WordReader {
 public:
  WordReader(const Archive& archive, const std::string& file) : styles_(archive), file_(file) {}

  std::vector<Passage> read(pugi::xml_node body) && {
    read_blocks(body, 0);
    if (!line_.text.empty()) break_line();
    return std::move(passages_);
  }

 private:
  Place place() const { return {file_, here_.line}; }

  void read_blocks(pugi::xml_node parent, std::size_t depth) {
    check_markup_nesting(depth, place());
    for (const pugi::xml_node node : parent.children()) {
      const std::string_view name = node.name();
      if (is_unseen(node)) continue;
      if (name == "p") {
        read_paragraph(node, depth + 1);
      } else if (name == "tr") {
        read_row(node, depth + 1);
      } else {
        read_blocks(node, depth + 1);
      }
    }
  }

  void read_row(pugi::xml_node row, std::size_t depth) {
    const std::size_t passages = passages_.size();
    std::vector<std::size_t> starts;
    for (const pugi::xml_node cell : row.children()) {
      if (!is_one_of(cell.name(), {"tc", "sdt", "customXml"})) continue;
      starts.push_back(passages_.back().lines.size());
      read_blocks(cell, depth);
    }
    const bool is_header = is_switched_on(row.child("trPr").child("tblHeader"));
    if (passages_.size() == passages) join_cells(passages_.back().lines, starts, is_header);
  }

  void read_paragraph(pugi::xml_node paragraph, std::size_t depth) {
    // With its mark deleted, a paragraph runs on into the next.
    const pugi::xml_node mark = paragraph.child("pPr").child("rPr");
    const bool runs_on = mark.child("del") || mark.child("moveFrom");
    if (!runs_on) {
      look_ = styles_.look_of(paragraph);
      const Passage::Kind kind = look_.is_code ? Passage::Kind::listing : Passage::Kind::unmarked;
      if (passages_.back().kind != kind) passages_.push_back({.kind = kind});
    }
    std::vector<pugi::xml_node> boxes;
    read_runs(paragraph, depth, boxes);
    if (!runs_on) break_line();
    for (const pugi::xml_node box : boxes) read_blocks(box, depth);
  }

  void read_runs(pugi::xml_node parent, std::size_t depth, std::vector<pugi::xml_node>& boxes) {
    check_markup_nesting(depth, place());
    const pugi::xml_node format = parent.child("rPr");
    if (is_switched_on(format.child("vanish")) || is_switched_on(format.child("strike"))) return;
    for (const pugi::xml_node node : parent.children()) {
      const std::string_view name = node.name();
      if (is_unseen(node)) continue;
      if (name == "t" || name == "sym" || name == "noBreakHyphen") {
        put_run(node, format);
      } else if (name == "tab") {
        put_tab();
      } else if (name == "br" || name == "cr") {
        break_line();
      } else if (name == "m:oMath") {
        set_script("");
        append_text(line_, spell_equation(node, place()), here_);
        has_text_ = true;
        ++here_.column;
      } else if (name == "txbxContent") {
        boxes.push_back(node);
      } else {
        const std::size_t known = boxes.size();
        read_runs(node, depth + 1, boxes);
        if (is_one_of(name, {"drawing", "pict", "object"}) && boxes.size() == known)
          append_text(line_, kPicture, here_);
      }
    }
  }

  void put_run(pugi::xml_node node, pugi::xml_node format) {
    const std::string_view height = format.child("vertAlign").attribute("val").value();
    set_script(height == "subscript" ? kSubscript : height == "superscript" ? kSuperscript : "");
    std::string_view font = format.child("rFonts").attribute("ascii").value();
    std::u32string text = node.name() == std::string_view("noBreakHyphen")
                              ? U"-"
                              : to_characters(printable(node.text().get()));
    if (const std::string_view code = node.attribute("char").value(); !code.empty()) {
      std::uint16_t value = 0;
      std::from_chars(code.begin(), code.end(), value, 16);
      text.assign(1, value < ' ' ? U'\uFFFD' : value);
      font = node.attribute("font").value();
    }
    for (const char32_t c : text) {
      const bool is_symbol = (font == "Symbol" || font == "Wingdings") && c > ' ' && c <= 0xFF;
      if (c == U'\t') {
        put_tab();
        continue;
      }
      append_text(line_, to_utf8(is_symbol ? kSymbolFont + c : c == U'\u00A0' ? U' ' : c), here_);
      has_text_ |= c != U' ' && c != U'\u00A0';
      ++here_.column;
    }
  }

  // At the start of a line it goes to the next default stop, counted from the margin.
  void put_tab() {
    set_script("");
    const std::size_t column = look_.first_indent + line_.text.size();
    append_text(line_, has_text_ ? "\t" : std::string(kListIndent - column % kListIndent, ' '),
                here_);
    ++here_.column;
  }

  // Word may cut one script into several runs.
  void set_script(std::string_view script) {
    if (script == script_) return;
    if (!script_.empty()) append_text(line_, kEndScript, here_);
    script_ = script;
    append_text(line_, script_, here_);
  }

  void break_line() {
    check_document_length(here_.line, place());
    set_script("");
    line_.number = here_.line;
    finish_line(line_, std::exchange(look_.label, {}),
                std::exchange(look_.first_indent, look_.indent));
    check_document_size(size_ += line_.text.size(), place());
    passages_.back().lines.push_back(std::exchange(line_, {}));
    has_text_ = false;
    here_ = {here_.line + 1, 1};
  }

  WordStyles styles_;
  const std::string& file_;
  std::vector<Passage> passages_{1};
  ParagraphLook look_;
  PlainLine line_;
  std::size_t size_ = 0;  // Of all the lines, which indentation can make larger than the file.
  bool has_text_ = false;
  std::string_view script_;  // The mark of the one that is open.
  Origin here_{1, 1};
};

std::string main_part(const Archive& archive) {
  const pugi::xml_document links = archive.read_xml("_rels/.rels");
  for (const pugi::xml_node link : links.child("Relationships").children()) {
    const std::string_view target = link.attribute("Target").value();
    if (std::string_view(link.attribute("Type").value()).ends_with("/officeDocument"))
      return std::string(target.substr(target.starts_with('/') ? 1 : 0));
  }
  return "word/document.xml";
}

}  // namespace

std::vector<Passage> read_docx(std::string_view bytes, const std::string& file) {
  const Archive archive(bytes, file);
  if (archive.has("content.xml"))
    throw Error({file}, "this is an OpenDocument file: save it as .docx or as plain text");
  const pugi::xml_document xml = archive.read_xml(main_part(archive));
  const pugi::xml_node body = xml.child("document").child("body");
  if (!body) {
    throw Error(
        {file},
        "this archive is not a Word document: put the pseudocode in a text file or a .docx");
  }
  return WordReader(archive, file).read(body);
}

}  // namespace nlpt
