import { HarnessLoader } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { Location } from '@angular/common';
import { provideLocationMocks } from '@angular/common/testing';
import { Provider, Type } from '@angular/core';
import { ComponentFixture, TestBed } from '@angular/core/testing';
import { MATERIAL_ANIMATIONS } from '@angular/material/core';
import { Routes, provideRouter } from '@angular/router';
import { Coach, START_COACH_WORKER } from '../app/workers/coach';
import { START_SOLVER_WORKER } from '../app/workers/solver';
import { Language } from '../app/i18n/language';
import { SCOPES, Scope } from '../app/i18n/scopes';
import { Translator } from '../app/i18n/translator';
import { Clock } from '../app/platform/clock';
import { LanguageChoice } from '../app/settings/language-choice';
import { FakeClock } from './fake-clock';
import { FakeWorkers } from './fake-workers';

interface AppOptions {
  /** The link that the visit begins with. */
  readonly address?: string;
  readonly language?: Language;
  readonly routes?: Routes;
  readonly providers?: Provider[];
}

export interface Fakes {
  readonly clock: FakeClock;
  readonly workers: FakeWorkers;
}

/** Starts the app's services, with every text loaded. Calling it again is a reload. */
export async function startApp(options: AppOptions = {}): Promise<Fakes> {
  const { language, routes = [{ path: '**', children: [] }], providers = [] } = options;
  const [clock, workers] = [new FakeClock(), new FakeWorkers()];
  TestBed.resetTestingModule().configureTestingModule({
    providers: [
      provideRouter(routes),
      provideLocationMocks(),
      { provide: Clock, useValue: clock },
      { provide: START_SOLVER_WORKER, useValue: workers.start },
      { provide: START_COACH_WORKER, useValue: workers.start },
      Coach,
      { provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } },
      providers,
    ],
  });
  if (options.address) TestBed.inject(Location).go(options.address);
  const choice = TestBed.inject(LanguageChoice);
  if (language) choice.choose(language);
  await choice.apply();
  await TestBed.inject(Translator).load(...(Object.keys(SCOPES) as Scope[]));
  return { clock, workers };
}

interface Rendered<T> {
  readonly fixture: ComponentFixture<T>;
  readonly element: HTMLElement;
  /** Finds harnesses anywhere on the page, in menus and dialogs too. */
  readonly page: HarnessLoader;
}

export async function render<T>(
  component: Type<T>,
  inputs: Readonly<Record<string, unknown>> = {},
): Promise<Rendered<T>> {
  const fixture = TestBed.createComponent(component);
  for (const [name, value] of Object.entries(inputs)) fixture.componentRef.setInput(name, value);
  await fixture.whenStable();
  const page = TestbedHarnessEnvironment.documentRootLoader(fixture);
  return { fixture, element: fixture.nativeElement as HTMLElement, page };
}

/** Retries the expectations until they hold, for work that Angular doesn't know to wait for. */
export async function eventually(expectations: () => unknown): Promise<void> {
  for (let triesLeft = 2000; ; triesLeft--) {
    try {
      await expectations();
      return;
    } catch (error) {
      if (!triesLeft) throw error;
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
  }
}
