#include "syntax/augmented_json.h"

#include "text/json.h"

namespace nlpt {

std::string to_json(const AugmentedLine& line) {
  Json tokens = Json::array();
  Json labels = Json::array();
  Json features = Json::array();
  for (const AugmentedToken& token : line.tokens) {
    if (token.is_label) labels.push_back(tokens.size());
    if (!token.features.empty()) features.push_back(token.features);
    tokens.push_back(token.text);
  }
  Json json{{"line", line.number}, {"text", line.text}, {"source", to_line(line.tokens)}};
  if (line.code) json["code"] = *line.code;
  if (line.target) json["target"] = *line.target;
  json["tokens"] = std::move(tokens);
  json["labels"] = std::move(labels);
  json["features"] = std::move(features);
  return json_line(json);
}

}  // namespace nlpt
