package dev.gmpgo.inspect.explore;

import java.time.Duration;
import java.util.List;

/** Makes leads into entries of a report. */
record Explaining(Runner runner, Target target, boolean showsTiming) {
  /** The run that tells of a finding has this long, whatever shrinking has used. */
  private static final Duration LEAST_TO_TELL = Duration.ofSeconds(3);

  /** Goes through the token, so that what is told is what a replay will show. */
  Report.Entry explain(Tally.Lead lead, Allowance allowance) {
    Shrinker shrinker = new Shrinker(runner, lead.run, lead.finding, allowance.share(0.5));
    lead.run = shrinker.calmed();
    boolean isWanted = showsTiming || !lead.isTiming();
    lead.run = isWanted ? shrinker.shrunk() : lead.run;
    Report.Entry plain = unexplained(lead);
    if (!isWanted) {
      return plain;
    }
    Token token = plain.token();
    Run run = runner.prepare(token.setting, token.replayer(), Audience.nobody());
    boolean isShort = allowance.left().compareTo(LEAST_TO_TELL) < 0;
    Outcome told = runner.complete(run, isShort ? Allowance.of(LEAST_TO_TELL) : allowance);
    Finding again = told.repetition(lead.finding);
    Report.Check missed = told.abandoned ? Report.Check.NOT_TRIED : Report.Check.STAYED_AWAY;
    return new Report.Entry(
        again != null ? again : lead.finding,
        plain.test(),
        token,
        told.story,
        again != null ? Report.Check.CAME_BACK : missed,
        false,
        0,
        0);
  }

  /** Makes no run. */
  Report.Entry unexplained(Tally.Lead lead) {
    String test = target.cases().get(lead.run.setting.which()).test();
    Token token =
        new Token(target.goRelease(), test, target.digest(), lead.run.setting, lead.run.switches());
    return new Report.Entry(
        lead.finding, test, token, List.of(), Report.Check.NOT_TRIED, false, 0, 0);
  }
}
