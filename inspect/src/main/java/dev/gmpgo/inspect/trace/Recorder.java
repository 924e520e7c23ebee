package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.inspect.race.Access;
import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.runtime.chan.Offer;
import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.ObservedRun;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Goroutine;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Listens to one run, and gives its sinks the trace. */
public final class Recorder extends Events<G> {
  private static final Map<Enum<?>, String> WORDS = words();

  private final Pump pump;
  private final Sites sites;
  private final WaitNames waitNames = new WaitNames();
  private final Census census;

  // Set before any M starts.
  private @Nullable ObservedRun runtime;
  private long originNanos;
  private @Nullable Predicate<G> isAtPoint;
  private @Nullable Things things;

  private volatile @Nullable String failure;
  private volatile @Nullable String explanation;
  private volatile @Nullable Long culprit;
  private volatile @Nullable Long culpritSite;

  public Recorder(Header header, Sources sources, List<Sink> sinks) {
    pump = new Pump(sinks, header, this::elapsedNanos);
    sites = new Sites(sources, pump);
    census = new Census(pump, this::elapsedNanos);
  }

  /**
   * Before the run: a listener that adds the program's channels, locks and WaitGroups to the trace.
   * The machine must have an observer, such as {@link Whereabouts}, for goroutines to know their
   * lines.
   */
  public SyncEvents<G> things() {
    things = new Things(pump, sites, waitNames);
    return things;
  }

  /** Before the run: has the sinks get each event as it happens, however that slows the run. */
  public void deliverAtOnce() {
    pump.backlog = 1;
  }

  public void raced(Race race) {
    Access latest = race.latest();
    Access previous = race.previous();
    pump.add(
        Kind.RACE,
        latest.task.g.id(),
        race.variable(),
        latest.writes,
        sites.of(latest.stack),
        previous.task.g.id(),
        previous.writes,
        sites.of(previous.stack));
  }

  /**
   * Wraps one of the program's streams, so that the trace has what is written to it.
   *
   * @param inOrder whether the sinks must have had every earlier event first, as when they narrate
   */
  public OutputStream tee(OutputStream stream, String name, boolean inOrder) {
    return new FilterOutputStream(stream) {
      private final CharsetDecoder decoder =
          UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

      /** The start of a character that the next write will complete. */
      private ByteBuffer rest = ByteBuffer.allocate(0);

      private synchronized void record(byte[] bytes, int offset, int length) {
        ByteBuffer all = ByteBuffer.allocate(rest.remaining() + length);
        all.put(rest).put(bytes, offset, length).flip();
        CharBuffer text = CharBuffer.allocate(all.remaining());
        decoder.decode(all, text, /* endOfInput= */ false);
        rest = ByteBuffer.allocate(all.remaining()).put(all).flip();
        Things.Author author = things == null ? null : things.takeAuthor();
        Long g = author == null ? null : author.g();
        Long site = author == null ? null : author.site();
        pump.add(Kind.OUTPUT, name, text.flip().toString(), g, site);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        record(bytes, offset, length);
        if (inOrder) {
          pump.drain();
        }
        out.write(bytes, offset, length);
      }
    };
  }

  /**
   * Ends the trace; the first call counts. Throws what kept a sink from writing.
   *
   * @param status null if the process was interrupted
   */
  public void close(@Nullable Integer status) throws IOException {
    pump.close(
        status == null ? null : Long.valueOf(status), failure, explanation, culprit, culpritSite);
  }

  /** Has the exit say how the run has failed, in one of the words that docs/traces.md lists. */
  public void failed(String cause, String text) {
    failure = cause;
    explanation = text;
  }

  /** Has the exit say how the machine has failed, if it has. */
  public void ended(Ending ending) {
    blame(ending);
    if (ending.kind() != Ending.Kind.EXIT) {
      String cause = ending.kind() == Ending.Kind.CRASH ? "fatal" : ending.kind().name();
      failed(cause.toLowerCase(Locale.ROOT), ending.message());
    }
  }

  /** Has the exit say which goroutine has died and where, if one has. */
  public void blame(Ending ending) {
    Goroutine g = ending.goroutine();
    if (g != null && (ending.kind() == Ending.Kind.PANIC || ending.kind() == Ending.Kind.FATAL)) {
      culprit = g.id();
      culpritSite = sites.of(g.stack());
    }
  }

  /** For the explorer, before the run: which of the goroutines that yield it has stopped itself. */
  public void tellApart(Predicate<G> isAtPoint) {
    this.isAtPoint = isAtPoint;
  }

  /** For the explorer. With none {@code chosen}, it lets the clock run on. */
  public void forced(G held, @Nullable G chosen) {
    pump.add(Kind.FORCE, held.id(), chosen == null ? null : chosen.id());
  }

  @Override
  public void began(ObservedRun runtime) {
    this.runtime = runtime;
    originNanos = runtime.peekNanotime();
    pump.start();
  }

  @Override
  public void procsSet(int m, int procs) {
    pump.add(Kind.PROCS, (long) procs);
  }

  @Override
  public void created(int m, G g) {
    Goroutine goroutine = (Goroutine) g;
    Long parent = g.parentId() == 0 ? null : g.parentId();
    Function task = sites.task(goroutine);
    pump.add(Kind.CREATE, g.id(), id(m), parent, task.name(), sites.origin(goroutine, task));
    census.created();
  }

  @Override
  public void queued(int m, G g, Place place, int p, Move why) {
    if (pump.wantsDetail()) {
      pump.add(Kind.QUEUE, g.id(), id(m), id(p), WORDS.get(place), WORDS.get(why));
    }
    census.queued(place, why);
  }

  @Override
  public void running(int m, int p, G g, Source from) {
    if (pump.wantsDetail()) {
      pump.add(Kind.RUN, g.id(), id(m), id(p), WORDS.get(from));
    }
    census.running(from);
  }

  @Override
  public void stopped(int m, G g, Stop why) {
    if (why == Stop.FINISHED) {
      pump.add(Kind.END, g.id(), id(m));
      census.ended();
    } else if (why == Stop.YIELDED) {
      String reason = isAtPoint != null && isAtPoint.test(g) ? "point" : null;
      pump.add(Kind.YIELD, g.id(), id(m), site(g), reason);
    } else {
      pump.add(Kind.PREEMPT, g.id(), id(m), site(g));
    }
  }

  @Override
  public void parked(int m, G g, WaitReason reason, @Nullable Object on) {
    if (!pump.wantsDetail()) {
      return;
    }
    Object sleepNanos = reason == WaitReason.SLEEP ? on : null;
    String sends = null;
    String value = null;
    if (things != null) {
      things.awaited(g, reason, on);
      for (Offer offer : Offer.of(g, reason, on)) {
        String name = waitNames.of(reason, offer.chan());
        value = sends == null ? things.spell(offer) : null;
        sends = sends == null ? name : sends + ", " + name;
      }
    }
    String names = waitNames.of(reason, on);
    pump.add(Kind.BLOCK, g.id(), id(m), reason.text(), names, sleepNanos, site(g), sends, value);
  }

  @Override
  public void readied(int m, G g, Waker waker, @Nullable G by) {
    if (pump.wantsDetail()) {
      pump.add(Kind.WAKE, g.id(), id(m), WORDS.get(waker), by == null ? null : by.id());
    }
  }

  @Override
  public void overflowed(int m, int p, int count) {
    pump.add(Kind.OVERFLOW, id(m), id(p), (long) count);
  }

  @Override
  public void tookBatch(int m, int p, int count, int available) {
    pump.add(Kind.BATCH, id(m), id(p), (long) count, (long) available);
  }

  @Override
  public void stole(int m, int p, int victim, int count, int available, Place from) {
    pump.add(Kind.STEAL, id(m), id(p), id(victim), (long) count, (long) available, WORDS.get(from));
  }

  @Override
  public void preemptionRequested(int p, int holder, long sliceNanos) {
    pump.add(Kind.SLICE_OVER, id(holder), id(p), sliceNanos);
  }

  @Override
  public void callEntered(int m, int p, G g) {
    pump.add(Kind.CALL, g.id(), id(m), id(p), sites.callee((Goroutine) g), site(g));
  }

  @Override
  public void callReturned(int m, G g, boolean keptP) {
    pump.add(Kind.RETURN, g.id(), id(m), keptP);
  }

  @Override
  public void retook(int m, int p, int caller) {
    if (p != NONE) {
      pump.add(Kind.RETAKE, id(caller), id(p), id(m));
    }
  }

  @Override
  public void handedOff(int m, int p, int to, Cause why) {
    if (p != NONE) {
      pump.add(Kind.HANDOFF, id(to), id(p), id(m), WORDS.get(why));
    }
  }

  @Override
  public void acquiredP(int m, int p) {
    if (p != NONE) {
      pump.add(Kind.ACQUIRE, id(m), id(p));
    }
  }

  @Override
  public void releasedP(int m, int p) {
    if (p != NONE) {
      pump.add(Kind.RELEASE, id(m), id(p));
    }
  }

  @Override
  public void threadCreated(int m, int created, int p, Cause why) {
    pump.add(Kind.THREAD, id(created), id(p), id(m), WORDS.get(why));
    census.threadsChanged(1);
  }

  @Override
  public void threadWoken(int m, int woken, int p, Cause why) {
    pump.add(Kind.UNPARK, id(woken), id(p), id(m), WORDS.get(why));
  }

  @Override
  public void spinning(int m, boolean spinning) {
    pump.add(Kind.SPIN, id(m), spinning);
  }

  @Override
  public void threadParked(int m, Rest where) {
    pump.add(Kind.PARK, id(m), WORDS.get(where));
  }

  @Override
  public void threadEnded(int m) {
    pump.add(Kind.THREAD_END, id(m));
    census.threadsChanged(-1);
  }

  @Override
  public void worldStopped(int m) {
    pump.add(Kind.STOP_WORLD, id(m));
  }

  @Override
  public void worldStarted(int m) {
    pump.add(Kind.START_WORLD, id(m));
  }

  private long elapsedNanos() {
    return runtime == null ? 0 : runtime.peekNanotime() - originNanos;
  }

  private @Nullable Long site(G g) {
    return sites.current((Goroutine) g);
  }

  private static @Nullable Long id(int id) {
    return id == NONE ? null : Long.valueOf(id);
  }

  private static Map<Enum<?>, String> words() {
    Map<Enum<?>, String> words = new HashMap<>();
    for (Enum<?>[] constants :
        List.<Enum<?>[]>of(
            Place.values(),
            Move.values(),
            Source.values(),
            Waker.values(),
            Cause.values(),
            Rest.values())) {
      for (Enum<?> constant : constants) {
        words.put(constant, constant.name().toLowerCase(Locale.ROOT));
      }
    }
    return words;
  }
}
