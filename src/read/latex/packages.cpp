// What the packages define, as far as a reader of the algorithm sees it. A file may define any of
// these again. The commands that start with @ are the reader's own.
#include <array>

#include "latex/macros.h"

namespace nlpt::latex {
namespace {

constexpr std::string_view kDefinitions = R"tex(
% algorithmic and algpseudocode
\def\algorithmicrequire{Input:} \def\algorithmicensure{Output:}
\def\Require{\@heading{\algorithmicrequire}} \let\REQUIRE\Require
\def\Ensure{\@heading{\algorithmicensure}} \let\ENSURE\Ensure
\def\algorithmicforall{\textbf{for all}} \def\algorithmicforeach{\textbf{for each}}
\def\algorithmicelsif{\textbf{else if}} \def\algorithmicindent{1.5em}
\def\algblock#1#2{\@provide{#1}{\@start #1\@deeper}\@provide{#2}{\@finish}}
\let\CALL\Call \def\Let#1#2{\State\ensuremath{#1\gets #2}} \let\LET\Let

% algorithm2e
\def\SetKw#1#2{\@provide{#1}{\@keyword{#2}}} \let\SetKwHangingKw\SetKw
\def\SetKwInput#1#2{\@define{#1}{\@heading{#2:}}} \let\SetKwInOut\SetKwInput
\def\SetKwFunction#1#2{\@define{#1}{\Call{#2}}}
\def\SetKwData#1#2{\@define{#1}{\@data{#2}}}
\def\SetKwArray#1#2{\@define{#1}{\@array{#2}}}
\def\SetKwComment#1#2#3{\@define{#1}{\tcp}}
\def\SetKwProg#1#2#3#4{\@define{#1}{\@program{#2}}} \let\SetKwProgFn\SetKwProg
\def\SetKwBlock#1#2#3{\@provide{#1}{\@block{#2}}}
\def\SetKwRepeat#1#2#3{\@provide{#1}{\@repeat{#2}{#3}}}
\def\SetKwFor#1#2#3#4{\@provide{#1}{\@for{#2}{#3}}\@provide{l#1}{\@for{#2}{#3}}}
\def\SetKwSwitch#1#2#3#4#5#6#7#8#9{\@provide{#1}{\Switch}\@provide{#2}{\Case}%
  \@provide{u#2}{\Case}\@provide{l#2}{\Case}\@provide{#3}{\Other}\@provide{l#3}{\Other}}
\def\SetKwBranches#1#2#3{\@provide{#1}{\If}\@provide{u#1}{\If}\@provide{l#1}{\If}\@provide{e#1}{\eIf}%
  \@provide{le#1}{\eIf}\@provide{#2}{\ElseIf}\@provide{u#2}{\ElseIf}\@provide{l#2}{\ElseIf}%
  \@provide{#3}{\Else}\@provide{u#3}{\Else}\@provide{l#3}{\Else}}
\def\SetKwIF#1#2#3#4#5#6#7#8{\SetKwBranches{#1}{#2}{#3}}
\def\KwIn{\@heading{Input:}} \let\KwData\KwIn \let\Input\KwIn \let\INPUT\KwIn \let\KwInput\KwIn
\let\INPUTS\KwIn \let\Inputs\KwIn \let\Data\KwIn \def\ENDINPUTS{\State}
\def\KwOut{\@heading{Output:}} \let\KwResult\KwOut \let\KwOutput\KwOut \let\Result\KwOut
\let\OUTPUTS\KwOut \let\Outputs\KwOut \def\ENDOUTPUTS{\State}
\let\TitleOfAlgo\caption \let\TITLE\caption \let\Title\caption \def\captionof#1{\caption}

% Its French, German, Portuguese and Spanish names
\SetKwBranches{Si}{SinonSi}{Sinon} \SetKwBranches{Wenn}{SonstWenn}{Sonst} \SetKwBranches{Se}{SenaoSe}{Senao}
\SetKwBranches{SSi}{EnOtroCasoSi}{EnOtroCaso}
\let\Pour\For \let\Fuer\For \let\Para\For \let\PourCh\ForEach \let\FuerJedes\ForEach
\let\ParaCada\ForEach \let\PourTous\ForAll \let\FuerAlle\ForAll \let\ParaTodo\ForAll
\let\Tq\While \let\Solange\While \let\Enqto\While \let\Mientras\While
\let\Repeter\Repeat \let\Wiederh\Repeat \let\Repita\Repeat \let\Repetir\Repeat
\let\Deb\Begin \let\Beginn\Begin \let\Inicio\Begin \let\KwA\To \let\Bis\To \let\Ate\To
\let\Retour\Return \let\Zurueck\Return \let\Retorna\Return \let\Devolver\Return
\let\Donnees\KwIn \let\Entree\KwIn \let\Ein\KwIn \let\Daten\KwIn \let\Entrada\KwIn \let\Dados\KwIn
\let\Datos\KwIn \let\Res\KwOut \let\Sortie\KwOut \let\Aus\KwOut \let\Ergebnis\KwOut \let\Saida\KwOut
\let\Salida\KwOut \let\Resultado\KwOut

% clrscode
\def\id#1{\@name{#1}} \let\proc\id \let\func\id \let\const\id \let\textproc\id \let\kw\textbf
\def\attrib#1#2{#1.\@name{#2}} \let\attribxi\attrib \let\attribxx\attrib
\def\attribii#1#2{\@name{#1}.\@name{#2}} \let\attribix\attribii
\def\attribe#1#2#3{(#1,#2).\@name{#3}} \let\attribex\attribe
\def\attribb#1#2#3{\attrib{\attrib{#1}{#2}}{#3}} \let\attribbxxi\attribb
\def\attribbb#1#2#3#4{\attrib{\attribb{#1}{#2}{#3}}{#4}}
\def\attribbbb#1#2#3#4#5{\attrib{\attribbb{#1}{#2}{#3}{#4}}{#5}}
\def\EndTest{:} \def\lispace#1{\li}

% pseudo
\let\pr\id \let\cn\id \let\tn\text \let\ct\Comment \let\hd\id \let\dts\twodots

% Mathematics
\def\DeclareMathOperator#1#2{\def#1{\operatorname{#2}}}
\def\DeclarePairedDelimiter#1#2#3{\newcommand#1[2][]{#2##2#3}}
\def\stackrel#1#2{#2^{#1}} \let\overset\stackrel \def\underset#1#2{#2_{#1}}

% Text
\def\enquote#1{``#1''} \def\textquotesingle{'} \def\textquotedbl{"} \def\textquotedblleft{``}
\def\textquotedblright{''} \def\textsubscript#1{\ensuremath{_{#1}}} \let\textunderscore\_
\def\textsuperscript#1{\ensuremath{^{#1}}} \def\texorpdfstring#1#2{#1} \def\footnote{\Comment}
\newcommand\makebox[2][]{\mbox{#2}} \def\parState{\State}
\def\newline{\\} \def\linebreak{\\} \def\par{\\} \def\cr{\\} \def\xspace{ }
)tex";

// By the number of their arguments, not counting an optional one.
constexpr auto kUnseen = std::to_array<std::string_view>({
    "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge bf it rm sc sf tt "
    "sl em bfseries itshape scshape ttfamily rmfamily sffamily upshape normalfont selectfont "
    "centering raggedright raggedleft noindent smallskip medskip bigskip vfill newpage clearpage "
    "pagebreak nopagebreak hline toprule midrule bottomrule hrule hrulefill displaystyle "
    "textstyle scriptstyle limits nolimits nonumber notag relax protect strut unskip ignorespaces "
    "allowbreak nobreak leavevmode makeatletter makeatother begingroup endgroup global long fi "
    "else boldmath maketitle FloatBarrier singlespacing onehalfspacing big Big bigg Bigg bigl "
    "bigr Bigl Bigr biggl biggr Biggl Biggr middle ! / SetAlgoLined SetAlgoNoLine SetAlgoVlined "
    "SetAlgoNoEnd SetAlgoShortEnd SetAlgoLongEnd SetLine SetNoline SetVline DontPrintSemicolon "
    "dontprintsemicolon PrintSemicolon LinesNumbered LinesNotNumbered LinesNumberedHidden "
    "linesnumbered ShowLn nonl nl NoCaptionOfAlgo RestoreCaptionOfAlgo SetNoFillComment "
    "SetFillComment SetSideCommentLeft SetSideCommentRight AlgoDontDisplayBlockMarkers "
    "AlgoDisplayBlockMarkers pause BeginBox EndBox Stopalign zeroli pushtabs poptabs BODY ENDBODY",
    "index cite citep citet vspace color textcolor colorbox parbox raisebox scalebox "
    "includegraphics hypertarget hyperlink tag documentclass usepackage usetikzlibrary pagestyle "
    "thispagestyle linespread setstretch captionsetup algsetup lstset algtext algstore algrestore "
    "algnotext alglanguage IncMargin DecMargin RestyleAlgo SetAlgoSkip SetAlgoInsideSkip SetKwSty "
    "SetArgSty SetFuncSty SetFuncArgSty SetDataSty SetCommentSty SetProgSty SetAlFnt SetAlCapFnt "
    "SetAlCapNameFnt SetAlgoCaptionSeparator SetAlgoRefName ResetInOut SetVlineSkip Startalign "
    "setlinenumber stepcounter refstepcounter newcounter newlength cline noalign tikzmark vphantom",
    "setlength addtolength setcounter addtocounter floatname fontsize rule resizebox fcolorbox "
    "multicolumn SetInd setlinenumberplus settowidth",
    "definecolor SetAlgorithmName SetNlSty SetStartEndCondition",
});

}  // namespace

std::string_view package_definitions() { return kDefinitions; }

std::optional<int> unseen_arguments(std::string_view command) {
  for (std::size_t count = 0; count < kUnseen.size(); ++count) {
    if (is_listed(command, kUnseen[count])) return static_cast<int>(count);
  }
  return std::nullopt;
}

}  // namespace nlpt::latex
