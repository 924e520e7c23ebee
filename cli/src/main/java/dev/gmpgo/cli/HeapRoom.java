package dev.gmpgo.cli;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Has the JVM's heap grow in larger strides, for a debugger. Checkpoints double what is live, and a
 * collection of all that takes seconds, which may fall within a step back.
 */
final class HeapRoom {
  /** How much of the heap is to be free after a full collection. */
  private static final String FREE_PERCENT = "85";

  /** Java's management classes take as long to load as a start, which this must not delay. */
  private static final long DELAY_MILLIS = 1500;

  private HeapRoom() {}

  /** Only if gmpgo has the JVM to itself. One that lacks the options is left as it is. */
  static void widenSoon() {
    if (Boolean.getBoolean("gmpgo.launched")) {
      CompletableFuture<Void> unused =
          CompletableFuture.runAsync(
              HeapRoom::widen,
              CompletableFuture.delayedExecutor(
                  DELAY_MILLIS, TimeUnit.MILLISECONDS, Runnable::run));
    }
  }

  private static void widen() {
    HotSpotDiagnosticMXBean jvm =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    if (jvm.getVMOption("MaxHeapFreeRatio").getOrigin() == VMOption.Origin.DEFAULT) {
      jvm.setVMOption("MaxHeapFreeRatio", "100");
      jvm.setVMOption("MinHeapFreeRatio", FREE_PERCENT);
    }
  }
}
