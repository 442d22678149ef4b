// The trainer through the command line, as a user runs it.
#include <fcntl.h>
#include <gmock/gmock.h>

#include <array>
#include <thread>

#include "judge/process.h"
#include "train/workspace.h"

namespace nlpt::train {
namespace {

using ::testing::HasSubstr;

using Trainer = Workspace;

constexpr const char* kNlpt = NLPT_BINARY_DIR "/nlpt";

ProcessResult train(const std::string& recipe) { return run_process({{kNlpt, "train", recipe}}); }

// A network small enough to learn a line or two in seconds.
void write_recipe(const std::string& name, const std::string& task, const std::string& rest) {
  write_atomically(name + ".toml", "task = '" + task + "'\nmodel = '" + name +
                                       ".safetensors'\ndevice = 'cpu'\n"
                                       "[network]\nwidth = 64\nffn = 64\nencoder_layers = 1\n"
                                       "[training]\nbatch = 8\nlearning_rate = 0.005\n" +
                                       rest);
}

void write_lstm_recipe(const std::string& name, const std::string& top, const std::string& rest) {
  write_atomically(name + ".toml",
                   "task = 'translator'\narchitecture = 'lstm'\ndevice = 'cpu'\n" + top +
                       "model = '" + name + ".safetensors'\n" +
                       "[network]\nwidth = 30\nlayers = 1\n[training]\nbatch = 8\n" + rest);
}

// The recipes "whole" and "killed" differ only in their names.
void expect_the_same_model_after_a_kill() {
  ASSERT_TRUE(train("whole.toml").succeeded());
  {
    const Descriptor nothing(open("/dev/null", O_RDWR));
    Process killed({{kNlpt, "train", "killed.toml"}},
                   std::array{nothing.get(), nothing.get(), nothing.get()});
    for (int wait = 0; wait < 60'000 && !std::filesystem::exists("runs/killed/checkpoint");
         ++wait) {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  ASSERT_FALSE(std::filesystem::exists("killed.safetensors"));
  EXPECT_THAT(train("killed.toml").errors, HasSubstr("resuming after step"));
  EXPECT_TRUE(read_bytes("killed.safetensors") == read_bytes("whole.safetensors"));
}

TEST_F(Trainer, AKilledRunResumesToTheSameModel) {
  for (const char* name : {"whole", "killed"}) {
    write_recipe(name, "translator",
                 "steps = 60\ncheckpoint_every = 10\nconsistency = 1\n"
                 "[[data]]\ngrammar = 'grammar'\nlines = 200\n");
  }
  expect_the_same_model_after_a_kill();
}

TEST_F(Trainer, AKilledLstmResumesToTheSameModel) {
  for (const char* name : {"whole", "killed"}) {
    write_lstm_recipe(
        name, "",
        "steps = 60\ncheckpoint_every = 10\n[[data]]\ngrammar = 'grammar'\nlines = 100\n");
  }
  expect_the_same_model_after_a_kill();
}

TEST_F(Trainer, AnLstmLearnsItsLinesWithLabelsInterleavedOrAsFeatures) {
  const std::string text = "read n\nprint \"a b\"\nif n is 0\n";
  write_atomically("text.txt", text);
  write_atomically("code.txt", "cin >> n;\nputs(\"a b\");\nif (!n) {\n");
  const std::string data = "[[data]]\nsource = 'text.txt'\ntarget = 'code.txt'\n";
  for (const std::string labels : {"interleaved", "features"}) {
    write_lstm_recipe(
        labels, "strategy = 'aug-1'\nlabels = '" + labels + "'\n",
        "steps = 400\nlearning_rate = 0.5\ndropout = 0\n" + data + data + "use = 'development'\n");
    EXPECT_THAT(train(labels + ".toml").output, HasSubstr("text: exact lines 100.00"));
    const std::string model = labels + ".safetensors";
    EXPECT_EQ(run_process({{kNlpt, "translate", "--lines", "-", "--model", model}}, text).output,
              "cin >> n;\nputs(\"a b\");\nif (!n)\n");
  }
}

TEST_F(Trainer, ATranslatorFromParallelFilesCopiesNewNames) {
  write_atomically("text.txt", "read n\nadd x to sum\nadd k to m\n");
  write_atomically("code.txt", "cin >> n;\nsum += x;\nm += k;\n");
  write_recipe("t", "translator",
               "steps = 200\n[variation]\nrename = 0.8\n"
               "[[data]]\nsource = 'text.txt'\ntarget = 'code.txt'\n");
  ASSERT_TRUE(train("t.toml").succeeded());
  EXPECT_EQ(run_process({{kNlpt, "translate", "--lines", "-", "--model", "t.safetensors"}},
                        "add price to bill\nread age\n")
                .output,
            "bill += price;\ncin >> age;\n");
}

TEST_F(Trainer, DevelopmentTranslationsDoNotDependOnTheirReferences) {
  write_atomically("right.tsv", "text\tcode\nread n\tcin >> n;\nadd x to sum\tsum += x;\n");
  write_atomically("wrong.tsv", "text\tcode\nread n\tn\nadd x to sum\tx += sum += x; x++;\n");
  write_recipe("t", "translator",
               "steps = 100\n[[data]]\npairs = 'right.tsv'\n"
               "[[data]]\npairs = 'wrong.tsv'\nuse = 'development'\n");
  EXPECT_THAT(train("t.toml").output, HasSubstr("wrong: exact lines 0.00"));
  EXPECT_EQ(read_bytes("runs/t/wrong.tsv"),
            "text\tcode\ttranslation\nread n\tn\tcin >> n;\n"
            "add x to sum\tx += sum += x; x++;\tsum += x;\n");
}

TEST_F(Trainer, AParserLearnsItsTreebank) {
  const std::string tree = "(ROOT (S (VP (VB add) (NP (NN x)) (PP (IN to) (NP (NN y))))))\n";
  write_atomically("one.ptb", tree);
  write_recipe("p", "parser",
               "steps = 100\n[[data]]\ntreebank = 'one.ptb'\n"
               "[[data]]\ntreebank = 'one.ptb'\nuse = 'development'\n");
  EXPECT_THAT(train("p.toml").output, HasSubstr("one: F1 100.00"));
  EXPECT_EQ(run_process({{kNlpt, "parse", "-", "--model", "p.safetensors"}}, "add x to y\n").output,
            tree);
}

TEST_F(Trainer, ARoleTaggerLearnsFromAlignedPairs) {
  write_atomically("two.tsv", "text\tcode\nadd x to y\ty += x;\nset y to 2\ty = 2;\n");
  write_recipe("r", "roles",
               "steps = 60\n[[data]]\npairs = 'two.tsv'\n"
               "[[data]]\npairs = 'two.tsv'\nuse = 'development'\n");
  EXPECT_THAT(train("r.toml").output, HasSubstr("two: role 100.00"));
  EXPECT_THAT(
      run_process({{kNlpt, "parse", "-", "--roles", "--tagger", "r.safetensors"}}, "add x to y\n")
          .output,
      ::testing::AllOf(HasSubstr("|operator|out|+= add)"), HasSubstr("|filler|out to)")));
}

TEST_F(Trainer, TheQuickRecipeNeedsNoDownloadAndLearns) {
  const ProcessResult result = train("recipes/quick.toml");
  ASSERT_TRUE(result.succeeded()) << result.errors;
  EXPECT_THAT(result.errors, HasSubstr(" left\n"));
  EXPECT_THAT(result.output, ::testing::ContainsRegex("exact lines [1-9][0-9]\\."));
}

TEST_F(Trainer, AModelThatCannotBeWrittenIsFoundOutBeforeTraining) {
  write_recipe("p", "parser", "steps = 1\n[[data]]\ngrammar = 'grammar'\nlines = 5\n");
  std::filesystem::create_symlink("unmounted/p.safetensors", "p.safetensors");
  EXPECT_THAT(train("p.toml").errors, ::testing::StartsWith("p.safetensors: cannot write"));
}

TEST_F(Trainer, AFaultyRecipeStartsNothing) {
  write_recipe("bad", "parser", "steps = 1\n[[data]]\ntreebank = 'none.ptb'\n");
  const ProcessResult result = train("bad.toml");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.errors, "bad.toml:13: 'treebank' names none.ptb, which does not exist\n");
  EXPECT_FALSE(std::filesystem::exists("runs"));
}

}  // namespace
}  // namespace nlpt::train
