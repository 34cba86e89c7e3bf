// A game's failure, in words for its author.
#include "maker/rules.hpp"
#include "runner/runner.hpp"

namespace ennichi {
namespace {

/// Its first value is the call, and its second the cause.
Wording wording_of_crash(std::string_view cause) {
    const auto says = [cause](std::string_view part) { return cause.find(part) != std::string_view::npos; };
    if (says("use-after") || says("-free"))
        return {
            "it uses memory that is no longer its own, in its {}: {}\n"
            "keep no pointer or reference into a vector that grows, or to something that is deleted or out of scope",
            "{} で、もう使えないメモリを使っています: {}\n"
            "大きくなる vector の中身や、消えたもの、スコープを出たものへのポインタや参照を残さないでください"};
    if (says("buffer-") || says("Illegal instruction"))
        return {"an index is most likely out of range in its {}: {}\nan index runs from 0 to one less than the size",
                "{} で、配列の範囲外を使っているようです: {}\n添字は 0 から「大きさ - 1」までです"};
    if (says("Aborted"))
        return {"a check has stopped it in its {}: {}\nlook for an index out of range, an empty vector or an assert",
                "{} で、チェックに引っかかって止まりました: {}\n範囲外の添字、空の vector、assert を調べてください"};
    if (says("by zero"))
        return {"it divides by zero in its {}: {}\ntest the divisor before / or %",
                "{} で、0 で割っています: {}\n/ や % の前に、割る数を確かめてください"};
    return {"it crashes in its {}: {}\na null pointer, or a function that calls itself without end, is the usual cause",
            "{} で異常終了しました: {}\nヌルポインタや、終わらない再帰呼び出しがよくある原因です"};
}

}  // namespace

Finding finding_for(const Failure& failure) {
    const std::string_view call = call_names[static_cast<int>(failure.call)];
    const auto finding = [&](const char* rule, Wording wording) {
        return Finding{{}, rule, wording(call, failure.cause, RunnerOptions::live_patience)};
    };
    switch (failure.kind) {
    case Failure::Kind::exception:
        return finding("crash",
                       {"it threw an exception in its {}: {:.300}\nstop before it with ennichi-solo --break",
                        "{} で例外が起きました: {:.300}\nennichi-solo --break で、その手前で止めて調べてください"});
    case Failure::Kind::hang:
        return finding("hang",
                       {"it hangs in its {0}\nlook for a loop that never ends; every call must return within {2} s",
                        "{0} で止まったまま進みません\n"
                        "終わらないループがないか調べてください。どの関数も {2} 秒以内に戻る必要があります"});
    case Failure::Kind::memory:
        return finding("crash", {"it uses over 1 GB of memory in its {}\nlook for a list that grows without end",
                                 "{} でメモリを 1 GB 以上使っています\n増えつづける配列がないか調べてください"});
    case Failure::Kind::crash: return finding("crash", wording_of_crash(failure.cause));
    default:
        return finding("build", {"it cannot be loaded: {1}\nend its source with ENNICHI_GAME(YourGame)",
                                 "読みこめません: {1}\nソースの最後に ENNICHI_GAME(ゲームの型) を書いてください"});
    }
}

}  // namespace ennichi
