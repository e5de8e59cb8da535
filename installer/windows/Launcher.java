import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Copies jpackage's Windows launcher, with our icon and name as its resources. jpackage itself does
 * that only on Windows. The arguments are the launcher, the icon, the version and the copy.
 */
final class Launcher {
  private static final int ICON = 3;
  private static final int ICON_GROUP = 14;
  private static final int VERSION = 16;
  private static final int MANIFEST = 24;
  private static final int ENGLISH = 0x409;
  private static final int UNICODE = 1200;
  private static final int TO_DIRECTORY = 0x80000000;

  // Offsets in the optional header of a 64-bit executable.
  private static final int SECTION_ALIGNMENT = 32;
  private static final int FILE_ALIGNMENT = 36;
  private static final int IMAGE_SIZE = 56;
  private static final int CHECKSUM = 64;
  private static final int RESOURCE_TABLE = 128;
  private static final int SIGNATURE_TABLE = 144;
  private static final int RELOCATION_TABLE = 152;

  // Offsets in a section's header.
  private static final int SIZE = 8;
  private static final int ADDRESS = 12;
  private static final int SIZE_IN_FILE = 16;
  private static final int PLACE_IN_FILE = 20;
  private static final int SECTION_HEADER_BYTES = 40;

  /** The resources of one type, which are numbered from 1. */
  private record Resources(int type, List<byte[]> items) {}

  public static void main(String[] arguments) throws IOException {
    byte[] program = Files.readAllBytes(Path.of(arguments[0]));
    Path out = Path.of(arguments[3]);
    List<Resources> all = new ArrayList<>(icon(Files.readAllBytes(Path.of(arguments[1]))));
    all.add(new Resources(VERSION, List.of(version(arguments[2], out.getFileName().toString()))));
    all.add(new Resources(MANIFEST, List.of(manifest(program))));
    Files.write(out, withResources(program, all));
  }

  /** Only the relocations follow the resources, and no code refers to them, so they can move. */
  private static byte[] withResources(byte[] program, List<Resources> all) {
    ByteBuffer old = view(program);
    int signature = old.getInt(0x3c);
    int header = signature + 24;
    int sections = header + old.getShort(signature + 20);
    int last = sections + SECTION_HEADER_BYTES * (old.getShort(signature + 6) - 1);
    int own = last - SECTION_HEADER_BYTES;
    int address = old.getInt(own + ADDRESS);
    if (old.getInt(header + RESOURCE_TABLE) != address
        || old.getInt(header + RELOCATION_TABLE) != old.getInt(last + ADDRESS)
        || old.getInt(header + SIGNATURE_TABLE) != 0) {
      throw new IllegalStateException("The launcher must end with its resources and relocations.");
    }

    byte[] section = section(all, address);
    int page = old.getInt(header + SECTION_ALIGNMENT);
    int place = old.getInt(own + PLACE_IN_FILE);
    int sizeInFile = roundUp(section.length, old.getInt(header + FILE_ALIGNMENT));
    int lastAddress = address + roundUp(section.length, page);
    int lastSizeInFile = old.getInt(last + SIZE_IN_FILE);
    return view(new byte[place + sizeInFile + lastSizeInFile])
        .put(0, program, 0, place)
        .put(place, section)
        .put(place + sizeInFile, program, old.getInt(last + PLACE_IN_FILE), lastSizeInFile)
        .putInt(own + SIZE, section.length)
        .putInt(own + SIZE_IN_FILE, sizeInFile)
        .putInt(last + ADDRESS, lastAddress)
        .putInt(last + PLACE_IN_FILE, place + sizeInFile)
        .putInt(header + RESOURCE_TABLE + 4, section.length)
        .putInt(header + RELOCATION_TABLE, lastAddress)
        .putInt(header + IMAGE_SIZE, lastAddress + roundUp(old.getInt(last + SIZE), page))
        .putInt(header + CHECKSUM, 0)
        .array();
  }

  /** A tree of type, number and language, whose leaves give the address of their data. */
  private static byte[] section(List<Resources> all, int address) {
    int room =
        all.stream().flatMap(each -> each.items().stream()).mapToInt(i -> i.length + 128).sum();
    ByteBuffer out = view(new byte[room]);
    int types = directory(out, all.size());
    for (int at = 0; at < all.size(); at++) {
      List<byte[]> items = all.get(at).items();
      entry(out, types, at, all.get(at).type(), TO_DIRECTORY);
      int numbers = directory(out, items.size());
      for (int item = 0; item < items.size(); item++) {
        entry(out, numbers, item, item + 1, TO_DIRECTORY);
        entry(out, directory(out, 1), 0, ENGLISH, 0);
        byte[] data = items.get(item);
        out.putInt(address + out.position() + 16).putInt(data.length).putLong(0).put(data);
        out.position(roundUp(out.position(), 8));
      }
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  /** Writes a directory, and gives the place of its entries, which are yet to be filled. */
  private static int directory(ByteBuffer out, int count) {
    int entries = out.put(new byte[14]).putShort((short) count).position();
    out.position(entries + 8 * count);
    return entries;
  }

  /** Points an entry at what is written next. */
  private static void entry(ByteBuffer out, int entries, int index, int id, int kind) {
    out.putInt(entries + 8 * index, id).putInt(entries + 8 * index + 4, out.position() | kind);
  }

  /** The group is the icon file's list of images, with a number in place of each offset. */
  private static List<Resources> icon(byte[] file) {
    ByteBuffer in = view(file);
    int count = in.getShort(4);
    ByteBuffer group = view(new byte[6 + 14 * count]).put(file, 0, 6);
    List<byte[]> images = new ArrayList<>();
    for (int entry = 6; images.size() < count; entry += 16) {
      int start = in.getInt(entry + 12);
      images.add(Arrays.copyOfRange(file, start, start + in.getInt(entry + 8)));
      group.put(file, entry, 12).putShort((short) images.size());
    }
    return List.of(new Resources(ICON, images), new Resources(ICON_GROUP, List.of(group.array())));
  }

  /** The launcher's own, which asks for no administrator and allows sharp scaling. */
  private static byte[] manifest(byte[] program) {
    String text = new String(program, StandardCharsets.ISO_8859_1);
    String end = "</assembly>";
    return Arrays.copyOfRange(
        program, text.indexOf("<assembly "), text.indexOf(end) + end.length());
  }

  /** A VS_VERSIONINFO. Windows shows the description as the program's name. */
  private static byte[] version(String version, String fileName) {
    int[] parts = Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
    int high = parts[0] << 16 | parts[1];
    int low = parts[2] << 16;
    ByteBuffer fixed = view(new byte[52]);
    // Signature, format, file and product version, no flags, Windows NT, an application.
    fixed
        .asIntBuffer()
        .put(new int[] {0xFEEF04BD, 0x10000, high, low, high, low, 0, 0, 0x40004, 1});
    byte[] none = {};
    byte[] texts =
        block(
            "%04X%04X".formatted(ENGLISH, UNICODE),
            true,
            none,
            block("CompanyName", true, wide("Shiftlens")),
            block("FileDescription", true, wide("Shiftlens")),
            block("FileVersion", true, wide(version)),
            block("OriginalFilename", true, wide(fileName)),
            block("ProductName", true, wide("Shiftlens")),
            block("ProductVersion", true, wide(version)));
    byte[] language = view(new byte[4]).putInt(UNICODE << 16 | ENGLISH).array();
    return block(
        "VS_VERSION_INFO",
        false,
        fixed.array(),
        block("StringFileInfo", true, none, texts),
        block("VarFileInfo", true, none, block("Translation", false, language)));
  }

  private static byte[] block(String key, boolean isText, byte[] value, byte[]... children) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(new byte[6]);
    out.writeBytes(wide(key));
    List<byte[]> parts = new ArrayList<>(Arrays.asList(children));
    parts.add(0, value);
    for (byte[] part : parts) {
      out.writeBytes(new byte[roundUp(out.size(), 4) - out.size()]);
      out.writeBytes(part);
    }
    return view(out.toByteArray())
        .putShort((short) out.size())
        .putShort((short) (isText ? value.length / 2 : value.length))
        .putShort((short) (isText ? 1 : 0))
        .array();
  }

  private static byte[] wide(String text) {
    return (text + '\0').getBytes(StandardCharsets.UTF_16LE);
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int roundUp(int size, int step) {
    return (size + step - 1) / step * step;
  }
}
