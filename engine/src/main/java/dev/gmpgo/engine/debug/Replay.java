package dev.gmpgo.engine.debug;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.Targets;
import dev.gmpgo.engine.TestProgram;
import dev.gmpgo.engine.debug.history.Attention;
import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.engine.debug.history.Subject;
import dev.gmpgo.engine.debug.history.Timeline;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.Finding;
import dev.gmpgo.inspect.explore.Place;
import dev.gmpgo.inspect.explore.Reenactment;
import dev.gmpgo.inspect.explore.Target;
import dev.gmpgo.inspect.explore.Token;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.machine.Machine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The run that a token of explore's stands for. It has a world of its own, so it can start again.
 */
final class Replay implements Subject {
  final Executable program;

  private final Reenactment reenactment;
  private final Finding.@Nullable Kind wanted;

  /** Known once the run has been made to its end. */
  private List<Finding> findings = List.of();

  Replay(Debuggee debuggee, BuildSettings given) throws CompileException, DebugException {
    try {
      Token token = Token.parse(debuggee.replay);
      Libraries.Choice library = token.needsGo() ? Libraries.Choice.GO : Libraries.Choice.BUILTIN;
      Engine engine = new Engine(given.withFlag(Libraries.FLAG + "=" + library));
      Target target;
      if (debuggee.tests || debuggee.targets.stream().anyMatch(Replay::hasTests)) {
        TestProgram tests = engine.compileTests(debuggee.targets);
        program = tests.executable();
        target = Targets.ofTests(tests, debuggee.arguments, debuggee.environment);
      } else {
        program = engine.compile(debuggee.targets).requireMain();
        List<String> osArgs = new ArrayList<>(List.of(debuggee.name));
        osArgs.addAll(debuggee.arguments);
        Path folder = debuggee.folder != null ? debuggee.folder : Path.of("").toAbsolutePath();
        target = Targets.ofProgram(program, osArgs, debuggee.environment, folder);
      }
      reenactment = new Reenactment(debuggee.testChoice.apply(target), token);
    } catch (Token.RefusedException e) {
      throw new DebugException(String.valueOf(e.getMessage()));
    }
    wanted = debuggee.openAt;
  }

  /** Where there are tests, they are what explore has searched. */
  private static boolean hasTests(Path target) {
    String[] listed = target.toFile().list();
    return Arrays.stream(listed != null ? listed : new String[] {target.toString()})
        .anyMatch(name -> name.endsWith("_test.go"));
  }

  @Override
  public Image image(InstructionFilter filter) {
    return reenactment.image(filter);
  }

  @Override
  public boolean isSealed() {
    return true;
  }

  @Override
  public Machine prepare(Hooks hooks) {
    return reenactment.prepare(
        hooks.stdout(),
        hooks.stderr(),
        new Reenactment.Onlooker(hooks.observer(), hooks.listener(), hooks.races()));
  }

  @Override
  public void start() {
    reenactment.start();
  }

  /** As with explore, a run that has findings has failed. */
  @Override
  public int finish() {
    findings = reenactment.finish();
    return findings.isEmpty() ? 0 : 1;
  }

  /**
   * Makes the run once in silence, since only its end tells what was found, and then again as far
   * as that. Returns null if it is at the end.
   */
  @Nullable Halt goToFinding(Timeline timeline, Navigator navigator, Triggers triggers)
      throws DebugException {
    Map<Finding.Kind, Moment> firsts = new EnumMap<>(Finding.Kind.class);
    timeline.mute(true);
    navigator.run(
        null,
        Attention.NONE,
        point -> {
          if (point instanceof Point.Incident incident) {
            firsts.putIfAbsent(incident.kind(), incident.moment());
          }
          return false;
        });
    Moment end = navigator.now();
    timeline.finish();
    timeline.mute(false);
    navigator.rewindBefore(Moment.START);
    Finding finding = chosen();
    navigator.seek(firsts.getOrDefault(finding.kind(), end));
    Halt halt = triggers.at(timeline.now(), /* backwards= */ true);
    return halt != null && finding.kind() == Finding.Kind.TEST
        ? Halt.failure(halt.goroutine(), finding.summary(), finding.explanation())
        : halt;
  }

  /** The deadlock or the leak with which the run ends, at a goroutine that has a part in it. */
  @Nullable Halt standstill(View view) {
    for (Finding finding : findings) {
      if (finding.kind() == Finding.Kind.DEADLOCK || finding.kind() == Finding.Kind.LEAK) {
        Place place = finding.roots().isEmpty() ? null : finding.roots().get(0);
        long goroutine =
            view.goroutines().stream()
                .filter(task -> place != null && task.call().line() == place.line())
                .filter(
                    task -> task.call().function().name().equals(requireNonNull(place).function()))
                .mapToLong(View.Task::id)
                .findFirst()
                .orElse(0);
        return Halt.failure(
            goroutine, finding.kind().word() + ": " + finding.summary(), finding.explanation());
      }
    }
    return null;
  }

  private Finding chosen() throws DebugException {
    Finding chosen = null;
    for (Finding finding : findings) {
      boolean isBetter = chosen == null || (wanted == null && finding.kind() != Finding.Kind.RACE);
      chosen = isBetter && (wanted == null || finding.kind() == wanted) ? finding : chosen;
    }
    if (chosen == null) {
      throw new DebugException(
          "the token's run has no "
              + (wanted == null ? "finding" : wanted.word())
              + " in this program");
    }
    return chosen;
  }
}
