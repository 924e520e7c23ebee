package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.explore.Finding.Kind;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the HTTP responses whose bodies the program has neither read to the end nor closed. In Go's
 * library, the goroutine that reads a connection hands each response over, and then waits in a
 * select until its body is done with. That of an idle connection waits on its socket instead.
 */
final class OpenBodies {
  private static final String DIALLER = "net/http.(*Transport).dialConn";
  private static final String READER = "net/http.(*persistConn).readLoop";

  /** By a connection's goroutine, where the last thing that it sent was received. */
  private final Map<G, @Nullable Stack> requests = new IdentityHashMap<>();

  /** A value has gone straight from one goroutine to another. */
  void handedOver(Goroutine sender, Goroutine receiver) {
    if (sender.creator != null && sender.creator.name().equals(DIALLER)) {
      requests.put(sender, receiver.stack());
    }
  }

  /** A finding for each line of the user's whose response holds up one of these goroutines. */
  List<Finding> among(List<Goroutine> blocked, Sources sources) {
    List<Finding> findings = new ArrayList<>();
    for (Goroutine g : blocked) {
      Stack request = requests.get(g);
      if (request == null || !awaitsBody(g)) {
        continue;
      }
      Place place = Place.of(request, sources);
      Set<String> marks = Set.of(Kind.LEAK + " of a body from " + place.position());
      if (place.isOwn() && findings.stream().noneMatch(found -> found.marks().equals(marks))) {
        String text =
            "a connection and its goroutines stay for good, to serve the response to the request\n"
                + Folding.of(request, sources);
        findings.add(
            new Finding(
                Kind.LEAK,
                "a response's body is never closed",
                List.of(place),
                text,
                marks,
                false));
      }
    }
    return findings;
  }

  private static boolean awaitsBody(Goroutine g) {
    return g.waitReason() == WaitReason.SELECT
        && g.top != null
        && g.top.function.name().equals(READER);
  }
}
