// Controls drive a terminal, and invisible characters reorder or disguise the text around them.
const invisible = /(?![\n\t])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** Spells out each character that would act, or hide, where it should show. Newlines and tabs stay. */
export function visible(text: string): string {
  return text.replace(invisible, (character) => {
    return character === '\r' ? '\\r' : `\\u{${character.codePointAt(0)?.toString(16)}}`;
  });
}

/** Visible text on one line. */
export function oneLine(text: string): string {
  return visible(text.replace(/(?:\r?\n|\t)[\t ]*/g, ' '));
}

/** Text for a terminal or a runner's log, where `::` starts a command after any indent, and `##[` anywhere. */
export function inertForLog(text: string): string {
  return visible(text.replaceAll('\r\n', '\n'))
    .replace(/^[^\S\n]*(?=::(?![\d/]))/gm, '$&\\')
    .replaceAll('##[', '##\\[');
}

/** At most `width` characters, never ending in half of one. */
export function clip(text: string, width: number): string {
  return text.length <= width ? text : `${text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
