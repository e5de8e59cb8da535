package org.shiftlens.settings;

/**
 * A field of a form, as an enum constant. Its label is the text {@code EnumName.CONSTANT} of the
 * enum's package, and its one sentence of help is {@code EnumName.CONSTANT.help}.
 */
public interface Setting extends Choice {}
