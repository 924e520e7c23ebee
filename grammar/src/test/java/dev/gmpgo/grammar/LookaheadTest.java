package dev.gmpgo.grammar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.LL1Analyzer;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.junit.jupiter.api.Test;

/**
 * ANTLR falls back on adaptive prediction, which is slow when cold, wherever one token is too few.
 */
final class LookaheadTest {
  @Test
  void oneTokenSettlesEveryDecision() {
    ATN network =
        new org.antlr.v4.runtime.atn.ATNDeserializer()
            .deserialize(GoParser._serializedATN.toCharArray());
    LL1Analyzer analyzer = new LL1Analyzer(network);
    assertFalse(network.decisionToState.isEmpty());
    for (DecisionState decision : network.decisionToState) {
      String rule = GoParser.ruleNames[decision.ruleIndex];
      IntervalSet taken = new IntervalSet();
      for (IntervalSet alternative : analyzer.getDecisionLookahead(decision)) {
        assertNotNull(alternative, rule);
        assertEquals("{}", taken.and(alternative).toString(GoParser.VOCABULARY), rule);
        taken.addAll(alternative);
      }
    }
  }

  @Test
  void everyScannedTokenFitsInRecoverysSets() {
    assertTrue(GoParser.INFIX < Long.SIZE);
  }
}
