import { SCRIPTS } from "./prose.mjs";

const COLUMNS = ["english", "german", "spanish", "russian", "japanese"];
const TERMS = Object.fromEntries(
  [
    "about impressum nosotros компания 会社",
    "contact kontakt contacto контакты 連絡",
    "terms agb condiciones условия 規約",
    "news aktuelles noticias новости 記事",
    "shop laden tienda магазин 店舗",
    "product artikel producto товар 商品",
    "category rubrik categoria раздел 分類",
    "events termine agenda события 行事",
    "event veranstaltung evento встреча 催し",
    "archive archiv hemeroteca архив 書庫",
    "docs handbuch manual справка 説明",
    "help hilfe ayuda помощь 案内",
    "files dateien ficheros файлы 資料",
    "wiki wissen saber вики 百科",
    "forum brett foro форум 掲示板",
    "topic thema hilo тема 話題",
    "tag schlagwort etiqueta метка タグ",
    "glossary lexikon glosario словарь 用語",
    "login anmelden acceso вход ログイン",
    "register registrieren registro регистрация 登録",
    "page seite pagina страница ページ",
    "offset ab desde сдвиг 開始",
    "limit anzahl cantidad число 件数",
    "sort sortierung orden порядок 並び",
    "view ansicht vista вид 表示",
    "filter auswahl filtro фильтр 絞込",
    "color farbe tono цвет 色",
    "size groesse talla размер 寸法",
    "brand marke marca бренд 銘柄",
    "material stoff tejido материал 素材",
    "style stil estilo стиль 様式",
    "date datum fecha дата 日付",
    "year jahr anio год 年",
    "month monat mes месяц 月",
    "week woche semana неделя 週",
    "day kalendertag dia день 日",
    "action aktion accion действие 操作",
    "revision fassung edicion правка 版",
    "from herkunft origen откуда 経由",
    "next weiter siguiente далее 次へ",
    "previous zurueck anterior назад 前へ",
    "more mehr mas ещё もっと",
  ].map((row) => [row.split(" ")[0], row.split(" ")]),
);

/** How a site names things: the language that it declares, and the scripts of its URLs and its text. */
export const LOCALES = {
  english: { lang: "en", urls: "latin", text: "latin" },
  german: { lang: "de", urls: "latin", text: "latin" },
  spanish: { lang: "es", urls: "latin", text: "latin" },
  russian: { lang: "ru", urls: "cyrillic", text: "cyrillic" },
  japanese: { lang: "ja", urls: "kana", text: "han" },
  thai: { lang: "th", urls: "latin", text: "thai" },
  meaningless: { lang: "en", urls: "latin", text: "latin" },
};

/** Hands out the words of a site's URLs. None holds a separator, so that any spelling can be read back. */
export class Names {
  #taken = new Set();
  #terms = new Map();
  #dice;
  #locale;

  constructor(dice, locale) {
    this.#dice = dice;
    this.#locale = locale;
  }

  word() {
    for (;;) {
      const word = SCRIPTS[LOCALES[this.#locale].urls].word(this.#dice, this.#dice.between(3, 4));
      if (this.#claim(word)) return word;
    }
  }

  slug() {
    return `${this.word()}-${this.word()}`;
  }

  /** A name for a section or key that nothing else on the site has, so that two causes never look like one. */
  own(concept) {
    const term = this.#translate(concept);
    return term && this.#claim(term) ? term : this.word();
  }

  /** The name that the whole site shares for a concept. */
  term(concept) {
    if (!this.#terms.has(concept)) this.#terms.set(concept, this.#translate(concept) ?? this.word());
    return this.#terms.get(concept);
  }

  #translate(concept) {
    return TERMS[concept]?.[COLUMNS.indexOf(this.#locale)];
  }

  #claim(word) {
    return !this.#taken.has(word) && Boolean(this.#taken.add(word));
  }
}
