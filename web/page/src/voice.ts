import { jokes, plain } from "../../../data/voices.json";
import type { Cue } from "./api";
import { button, input, part, write } from "./dom";
import { change, settings } from "./settings";
import { language, ui } from "./words";

const canSpeak = "speechSynthesis" in window;
/** Android lists voices that are not installed, which only speaking finds out. */
const missing = new Set<string>();

/** Only one of the device's own, since the others send the words away. The user's own accent comes first. */
function chooseVoice(): SpeechSynthesisVoice | undefined {
  const isAmong = (names: string[], { name, voiceURI }: SpeechSynthesisVoice) =>
    names.includes(name.split(" (")[0] ?? "") || names.includes(voiceURI.split(".").at(-1) ?? "");
  const accents = [language(), ...navigator.languages].map((tag) => tag.replace("_", "-"));
  const merit = (voice: SpeechSynthesisVoice) =>
    2 * Number(accents.includes(voice.lang.replace("_", "-"))) + Number(isAmong(plain, voice));
  return (canSpeak ? speechSynthesis.getVoices() : [])
    .filter(({ lang, localService }) => localService && lang.startsWith(language().slice(0, 2)))
    .filter((voice) => !isAmong(jokes, voice) && !missing.has(voice.voiceURI))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Says the moves and chimes, for a user whose eyes are on the cube. */
export class Voice {
  private speakers?: AudioContext;
  private usesCamera = false;
  /** What could not be said, since the page has not been touched yet. Unset once it has been. */
  private unsaid?: string = "";

  constructor() {
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, this.wake.bind(this), { capture: true });
    if (canSpeak)
      speechSynthesis.onvoiceschanged = () => {
        this.refresh();
      };
    input("sounds").onchange = () => change({ sounds: input("sounds").checked });
    button("voice").onclick = () => {
      input("speech").click();
    };
    input("speech").onchange = () => {
      change({ speech: input("speech").checked });
      this.refresh();
      this.say(document.body.dataset.step === "solve" ? part("instruction").textContent : "");
    };
  }

  /** Until the user chooses, it speaks to those whose hands are before the camera. */
  refresh(usesCamera = this.usesCamera): void {
    this.usesCamera = usesCamera;
    input("speech").checked = settings.speech ?? usesCamera;
    input("sounds").checked = settings.sounds ?? true;
    const lacksVoice = input("speech").checked && !chooseVoice();
    button("voice").ariaPressed = String(input("speech").checked);
    write(
      part("no-voice"),
      lacksVoice ? ui("This device has no voice for this language. Add one in its settings.") : "",
    );
  }

  tell({ sound, words, hush, reminder }: Cue): void {
    if (sound && (settings.sounds ?? true)) this.chime(sound).catch(console.warn);
    if (reminder && canSpeak && speechSynthesis.speaking) return;
    if (words || hush) this.say(words);
  }

  /** A browser is silent until it is asked during a gesture. Safari needs that on each load, and for speech too. */
  private wake(): void {
    void (this.speakers ??= new AudioContext()).resume();
    const { unsaid } = this;
    if (unsaid === undefined) return;
    this.unsaid = undefined;
    part("silent").hidden = true;
    if (unsaid) this.say(unsaid);
    else if (canSpeak) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }

  private say(words: string): void {
    const voice = chooseVoice();
    const wanted = voice && input("speech").checked ? words : "";
    if (this.unsaid !== undefined) {
      this.unsaid = wanted;
      part("silent").hidden = !wanted;
      return;
    }
    if (!voice) return;
    speechSynthesis.cancel();
    const onerror = ({ error }: SpeechSynthesisErrorEvent) => {
      if (!["language-unavailable", "voice-unavailable", "synthesis-failed"].includes(error)) return;
      missing.add(voice.voiceURI);
      this.refresh();
      this.say(words);
    };
    if (wanted)
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(wanted), { voice, lang: voice.lang, onerror }));
  }

  private async chime(name: string): Promise<void> {
    if (!this.speakers) return;
    // Otherwise an iPhone's silent switch mutes the chimes, though not the voice.
    if ("audioSession" in navigator) Object.assign(navigator.audioSession as object, { type: "playback" });
    const buffer = await this.speakers.decodeAudioData(await (await fetch(`sounds/${name}.wav`)).arrayBuffer());
    const source = new AudioBufferSourceNode(this.speakers, { buffer });
    source.connect(this.speakers.destination);
    source.start();
  }
}
