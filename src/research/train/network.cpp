#include "train/network.h"

#include <cmath>
#include <utility>

namespace nlpt::train {
namespace {

constexpr int kDistances = 2 * nn::kMaxDistance + 1;
// Finite, so that a place that may attend to nothing gives no NaN.
constexpr double kMasked = -1e4;

TokenPlaces tokens_of(const Ids& lines) {
  TokenPlaces tokens(lines.size());
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const bool continues = at > 0 && lines[at] == lines[at - 1];
    tokens[at] = {static_cast<int>(lines[at]), continues ? tokens[at - 1].position + 1 : 0};
  }
  return tokens;
}

// rows x queries x keys.
at::Tensor matches(const at::Tensor& queries, const at::Tensor& keys) {
  return queries.unsqueeze(2) == keys.unsqueeze(1);
}

}  // namespace

Network::Network(const nn::Settings& settings, Weights weights, Dropout dropout)
    : settings_(settings),
      weights_(std::move(weights)),
      dropout_(std::move(dropout)),
      device_(weights_.begin()->second.device()),
      type_(weights_.begin()->second.scalar_type()) {}

at::Tensor Network::upload(const Ids& ids) const {
  const at::Tensor staged =
      at::empty({std::ssize(ids)}, at::TensorOptions(at::kLong).pinned_memory(device_.is_cuda()));
  std::ranges::copy(ids, staged.data_ptr<std::int64_t>());
  return staged.to(device_, at::kLong, /*non_blocking=*/true);
}

at::Tensor Network::rows_of(const Ids& ids, const Packing& packing) const {
  return upload(ids).view({packing.rows, -1}).repeat({passes(), 1});
}

at::Tensor Network::mask_of(const at::Tensor& allowed) const {
  return allowed.logical_not().to(type_) * kMasked;
}

Network::Places Network::places(const at::Tensor& lines, bool causal) const {
  const at::Tensor place = at::arange(lines.size(1), lines.options());
  const at::Tensor ahead = place.unsqueeze(0) - place.unsqueeze(1);
  const at::Tensor distance = ahead.clamp(-nn::kMaxDistance, nn::kMaxDistance) + nn::kMaxDistance;
  const at::Tensor same_line = matches(lines, lines);
  return {
      mask_of(causal ? same_line & (ahead <= 0) : same_line).unsqueeze(1),
      (at::arange(kDistances, lines.options()).unsqueeze(1) == distance.view({1, -1})).to(type_)};
}

at::Tensor Network::linear(const std::string& name, const at::Tensor& x) const {
  return at::linear(x, weights_.at(name + ".weight"), weights_.at(name + ".bias"));
}

at::Tensor Network::norm(const std::string& name, const at::Tensor& x) const {
  return at::layer_norm(x, {settings_.width}, weights_.at(name + ".weight"),
                        weights_.at(name + ".bias"));
}

at::Tensor Network::masks(const TokenPlaces& tokens) const {
  const at::Tensor& windows = dropout_.windows();
  return windows.defined() ? windows.index_select(0, upload(dropout_.draw(tokens))) : windows;
}

at::Tensor Network::drop(const at::Tensor& x, const TokenPlaces& tokens) const {
  const at::Tensor kept = masks(tokens);
  return kept.defined() ? x * kept.view_as(x) : x;
}

// Cuts rows x length x (n x width) into n tensors of rows x heads x length x head size.
std::vector<at::Tensor> Network::heads(const at::Tensor& x) const {
  std::vector<at::Tensor> parts =
      x.view({x.size(0), x.size(1), -1, settings_.heads, nn::kHeadSize}).unbind(2);
  for (at::Tensor& part : parts) part = part.transpose(1, 2);
  return parts;
}

at::Tensor Network::attend(const at::Tensor& queries, const at::Tensor& keys,
                           const at::Tensor& values, const at::Tensor& bias) const {
  const at::Tensor scores =
      at::add(bias, at::matmul(queries, keys.mT()), 1 / std::sqrt(nn::kHeadSize));
  return at::matmul(scores.softmax(3), values).transpose(1, 2).flatten(2);
}

at::Tensor Network::self_attention(const std::string& layer, const at::Tensor& x,
                                   const Places& places) const {
  const auto qkv = heads(linear(layer + ".attention.qkv", norm(layer + ".attention_norm", x)));
  // A product with a one-hot matrix has a much cheaper gradient than a look-up.
  const at::Tensor bias = at::mm(weights_.at(layer + ".attention.distance"), places.distances)
                              .view({1, settings_.heads, x.size(1), x.size(1)});
  return linear(layer + ".attention.out", attend(qkv[0], qkv[1], qkv[2], bias + places.mask));
}

at::Tensor Network::feed_forward(const std::string& layer, const at::Tensor& x) const {
  const at::Tensor hidden = at::relu(linear(layer + ".ffn.up", norm(layer + ".ffn_norm", x)));
  return linear(layer + ".ffn.down", hidden);
}

at::Tensor Network::encode(const Packing& packing, const at::Tensor& lines) const {
  const std::int64_t length = packing.source_length;
  const at::Tensor ids = upload(packing.features).view({packing.rows, length, -1});
  at::Tensor x = at::embedding(weights_.at("encoder.embedding.weight"), ids, /*padding_idx=*/0);
  const TokenPlaces tokens = tokens_of(packing.source_lines);
  x = drop(x.sum(2).repeat({passes(), 1, 1}), tokens);
  // Every row ends in an empty place, so rolling brings in zeros.
  x = x +
      drop(at::relu(linear("encoder.conv", at::cat({x.roll(1, 1), x, x.roll(-1, 1)}, 2))), tokens);
  const Places within = places(lines, /*causal=*/false);
  for (int number = 0; number < settings_.encoder_layers; ++number) {
    const std::string layer = layer_name("encoder", number);
    x = x + drop(self_attention(layer, x, within), tokens);
    x = x + drop(feed_forward(layer, x), tokens);
  }
  return norm("encoder.norm", x);
}

ParserScores Network::parse(const ParserBatch& batch) const {
  const Packing& packing = batch.packing;
  const at::Tensor memory =
      encode(packing, rows_of(packing.source_lines, packing)).view({passes(), -1, settings_.width});
  // In floats, since each end's gradient is a sum over many spans.
  const auto ends = linear("parser.ends", drop(memory, tokens_of(packing.source_lines)))
                        .to(at::kFloat)
                        .chunk(4, 2);
  const at::Tensor left = ends[0] + ends[1].roll(1, 1);
  const at::Tensor right = ends[2] + ends[3].roll(-1, 1);
  const at::Tensor spans = at::relu(left.index_select(1, upload(batch.first_places)) +
                                    right.index_select(1, upload(batch.last_places)));
  return {linear("parser.tags", memory.index_select(1, upload(batch.word_places))),
          linear("parser.labels", spans.to(type_))};
}

at::Tensor Network::tag(const ParserBatch& batch) const {
  const Packing& packing = batch.packing;
  const at::Tensor memory =
      encode(packing, rows_of(packing.source_lines, packing)).view({passes(), -1, settings_.width});
  return linear("tagger.tags", memory.index_select(1, upload(batch.word_places)));
}

at::Tensor Network::embed(const Packing& packing) const {
  constexpr double kShortest = 1e-12;
  const at::Tensor lines = rows_of(packing.source_lines, packing);
  const at::Tensor memory =
      encode(packing, lines).view({passes(), -1, settings_.width}).to(at::kFloat);
  // Padding is summed as a line before the first, and left out.
  const std::int64_t count = std::ssize(packing.seats);
  const at::Tensor sums =
      memory.new_zeros({passes(), count + 1, settings_.width})
          .index_add(1, lines.narrow(0, 0, packing.rows).flatten() - kPadding, memory)
          .narrow(1, 1, count);
  return sums / sums.norm(2, {2}, /*keepdim=*/true).clamp_min(kShortest);
}

TranslatorScores Network::translate(const TranslatorBatch& batch) const {
  const Packing& packing = batch.packing;
  const at::Tensor source_lines = rows_of(packing.source_lines, packing);
  const at::Tensor target_lines = rows_of(packing.target_lines, packing);
  const at::Tensor source_keys = rows_of(batch.source_keys, packing);
  const at::Tensor previous = rows_of(batch.previous_keys, packing);
  const at::Tensor memory = encode(packing, source_lines);

  const at::Tensor& embedding = weights_.at("decoder.embedding.weight");
  const std::int64_t units = embedding.size(0);
  const at::Tensor own_source = matches(target_lines, source_lines);
  const at::Tensor same_text = (own_source & matches(previous, source_keys)).to(type_);
  const TokenPlaces tokens = tokens_of(packing.target_lines);
  at::Tensor y = drop(
      at::embedding(embedding, previous.masked_fill(previous >= units, int{kUnknownId})) +
          at::embedding(weights_.at("decoder.position.weight"), rows_of(batch.positions, packing)) +
          at::bmm(same_text / same_text.sum(2, /*keepdim=*/true).clamp_min(1), memory),
      tokens);

  const Places within = places(target_lines, /*causal=*/true);
  const at::Tensor source_mask = mask_of(own_source);
  for (int number = 0; number < settings_.decoder_layers; ++number) {
    const std::string layer = layer_name("decoder", number);
    y = y + drop(self_attention(layer, y, within), tokens);
    const auto q = heads(linear(layer + ".cross.q", norm(layer + ".cross_norm", y)));
    const auto kv = heads(linear(layer + ".cross.kv", memory));
    const at::Tensor read = attend(q[0], kv[0], kv[1], source_mask.unsqueeze(1));
    y = y + drop(linear(layer + ".cross.out", read), tokens);
    y = y + drop(feed_forward(layer, y), tokens);
  }
  y = norm("decoder.norm", y);

  const at::Tensor copies = at::baddbmm(source_mask, linear("decoder.copy_query", y),
                                        memory.transpose(1, 2), 1, 1 / std::sqrt(settings_.width));
  const at::Tensor vocabulary = at::arange(units, previous.options()).expand({packing.rows, -1});
  return {memory,
          at::cat({linear("decoder.output", y), copies}, 2)
              .log_softmax(2, at::kFloat)
              .unflatten(0, {passes(), packing.rows}),
          at::cat({vocabulary, source_keys.narrow(0, 0, packing.rows)}, 1).unsqueeze(1)};
}

at::Tensor summed_loss(const at::Tensor& logits, const at::Tensor& gold, const Schedule& schedule) {
  const std::int64_t passes = logits.size(0);
  const at::Tensor scores = logits.log_softmax(2, at::kFloat);
  at::Tensor loss = -scores.gather(2, gold.view({1, -1, 1}).expand({passes, -1, 1})).sum();
  if (schedule.label_smoothing > 0) {
    loss = at::lerp(loss, -scores.mean(2).sum(), schedule.label_smoothing);
  }
  return passes == 1 ? loss : loss / passes + schedule.consistency * disagreement(scores).sum();
}

at::Tensor disagreement(const at::Tensor& log_probabilities) {
  const std::vector<at::Tensor> pass = log_probabilities.unbind(0);
  return ((pass[0].exp() - pass[1].exp()) * (pass[0] - pass[1])).sum(-1) / 2;
}

}  // namespace nlpt::train
