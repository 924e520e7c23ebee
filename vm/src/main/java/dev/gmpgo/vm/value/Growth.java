package dev.gmpgo.vm.value;

import java.util.Arrays;

/** The capacity that append picks. Programs print it, so it follows Go's allocator on amd64. */
final class Growth {
  /** Go's allocator has blocks of each multiple of 8 bytes up to this, and then of 16 bytes. */
  private static final int MOST_IN_EIGHTS = 32;

  private static final int MOST_IN_SIXTEENS = 256;

  /** Its larger blocks, in bytes. Anything larger still takes whole pages. */
  private static final int[] SIZE_CLASSES = {
    288, 320, 352, 384, 416, 448, 480, 512, 576, 640, 704, 768, 896, 1024, 1152, 1280, 1408, 1536,
    1792, 2048, 2304, 2688, 3072, 3200, 3456, 4096, 4864, 5376, 6144, 6528, 6784, 6912, 8192, 9472,
    9728, 10240, 10880, 12288, 13568, 14336, 16384, 18432, 19072, 20480, 21760, 24576, 27264, 28672,
    32768
  };

  private static final int PAGE_BYTES = 8192;

  /**
   * A block with pointers that is larger than {@link #MOST_WITHOUT_HEADER} begins with its type.
   */
  private static final int HEADER_BYTES = 8;

  private static final int MOST_WITHOUT_HEADER = 512;

  /** Capacity doubles up to here, and then eases towards growing by a quarter. */
  private static final int DOUBLING_LIMIT = 256;

  private Growth() {}

  static int capacity(int oldCapacity, long needed, long elemBytes, boolean hasPointers) {
    if (needed > Slice.MAX_LENGTH) {
      throw Faults.outOfMemory();
    }
    if (elemBytes == 0) {
      return (int) needed;
    }
    long wanted = oldCapacity;
    if (needed > 2 * wanted) {
      wanted = needed;
    }
    while (wanted < needed) {
      wanted += wanted < DOUBLING_LIMIT ? wanted : (wanted + 3 * DOUBLING_LIMIT) / 4;
    }
    long fitting = blockBytes(wanted * elemBytes, hasPointers) / elemBytes;
    return (int) Math.min(fitting, Slice.MAX_LENGTH);
  }

  private static long blockBytes(long bytes, boolean hasPointers) {
    if (bytes <= MOST_IN_SIXTEENS) {
      return roundUp(Math.max(1, bytes), bytes <= MOST_IN_EIGHTS ? 8 : 16);
    } else if (bytes > SIZE_CLASSES[SIZE_CLASSES.length - 1] - HEADER_BYTES) {
      return roundUp(bytes, PAGE_BYTES);
    }
    int header = hasPointers && bytes > MOST_WITHOUT_HEADER ? HEADER_BYTES : 0;
    int found = Arrays.binarySearch(SIZE_CLASSES, (int) bytes + header);
    return (long) SIZE_CLASSES[found >= 0 ? found : -found - 1] - header;
  }

  private static long roundUp(long bytes, int powerOfTwo) {
    return (bytes + powerOfTwo - 1) & -powerOfTwo;
  }
}
